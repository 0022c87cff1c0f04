const NUMBER_OR_CHANGE = /(\d+(?:\.\d+)?(?: → \d+(?:\.\d+)?)?)/;

/** Text with its numbers in bold, and its changes marked. */
export function Marked({ text }: { text: string }) {
  // Splitting on a captured pattern leaves the matches at the odd places.
  const pieces = text.split(NUMBER_OR_CHANGE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return piece.includes('→') ? <mark key={index}>{piece}</mark> : <b key={index}>{piece}</b>;
  });
  return <>{pieces}</>;
}
