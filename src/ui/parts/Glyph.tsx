const PATHS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
  back: 'M5 5h3v14H5zM20 5v14L9 12z',
  forward: 'M16 5h3v14h-3zM4 5l11 7-11 7z',
  close: 'M6 4l6 6 6-6 2 2-6 6 6 6-2 2-6-6-6 6-2-2 6-6-6-6z',
  pin: 'M8 3h8v2l-1.2 1v5L18 14v1.5h-5.3V21l-.7 1.5-.7-1.5v-5.5H6V14l3.2-3V6L8 5z',
};

/** A plain sign in the colour of its text, where an icon's own colours would hide a button's state. */
export function Glyph({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
