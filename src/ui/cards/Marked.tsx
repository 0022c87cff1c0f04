const NUMBER_OR_CHANGE = /(\d+(?:\.\d+)?(?: → \d+(?:\.\d+)?)?)/;

interface MarkedProps {
  text: string;
  /** The same sentence as it is written. Each number that differs from it is marked with the trend. */
  changed?: { from: string; trend: 'raised' | 'lowered' };
}

/** Text with its numbers in bold, and its changes marked. */
export function Marked({ text, changed }: MarkedProps) {
  const written = changed?.from.split(NUMBER_OR_CHANGE);
  // Splitting on a captured pattern leaves the matches at the odd places.
  const pieces = text.split(NUMBER_OR_CHANGE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.includes('→')) return <mark key={index}>{piece}</mark>;
    return (
      <b key={index} data-trend={written?.[index] === piece ? undefined : changed?.trend}>
        {piece}
      </b>
    );
  });
  return <>{pieces}</>;
}
