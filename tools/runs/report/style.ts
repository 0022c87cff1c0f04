import { html } from './html.ts';

export const STYLE = html`<style>
  body { margin: 0 auto; padding: 24px 16px; max-width: 1240px; font: 14px/1.4 system-ui, sans-serif; }
  body { background: #14121f; color: #efe7d6; }
  h1, h2 { margin: 0; font-family: Georgia, serif; color: #f5c168; }
  h2 { font-size: 18px; }
  p { margin: 4px 0 10px; overflow-wrap: anywhere; }
  p, small, thead { color: #b3abc4; }
  main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 520px), 1fr)); gap: 14px; }
  main > div { display: grid; gap: 14px; align-content: start; }
  section { padding: 14px 16px; border-radius: 8px; background: #1f1c30; overflow-x: auto; }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 2px 8px 2px 0; text-align: left; font-weight: normal; }
  tbody th, .figure { width: 1%; white-space: nowrap; }
  .plot div { position: relative; height: 14px; min-width: 44px; background: #2c2842; }
  .plot i { position: absolute; top: 0; bottom: 0; box-sizing: border-box; }
  .win { background: #3f8f76; }
  .pick { background: #c98f3a; }
  .hearts { background: #d9595f; }
  .spirit { background: #5fa8e6; }
  .plot .whisker { top: 3px; bottom: 3px; border-inline: 1px solid; }
  .whisker { background: linear-gradient(currentcolor 0 0) center / 100% 1px no-repeat; }
  .usual { border-left: 1px dashed #f5c168; }
  .dot::after { content: ''; position: absolute; inset: 2px -5px; border-radius: 50%; background: #6fd6b2; }
  @media (max-width: 560px) { small { display: none; } tbody th { white-space: normal; } }
</style>`;
