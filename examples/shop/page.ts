import { ORDERS } from './store.js';

/** The widget needs the API in `script-src` and `connect-src`, and nothing else. */
export const securityPolicy = (apiUrl: string): string =>
  `default-src 'none'; script-src ${apiUrl}; connect-src 'self' ${apiUrl}; style-src 'self'; require-trusted-types-for 'script'`;

export const page = (apiUrl: string): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
    <title>Example shop</title>
    <link rel="stylesheet" href="/shop.css">
    <script async src="${apiUrl}/widget.js" data-session-url="/chat-session"
      data-title="Shop support" data-assistant="Shop assistant"></script>
  </head>
  <body>
    <main>
      <h1>Example shop</h1>
      <p>Kitchenware, all of it made up. Open the chat and ask “Where is order 1002?” or “Please refund order 1001”.</p>
      <p>A refund waits for a manager. Decide it in <a href="${apiUrl}/console/">the console</a>, and watch the chat.</p>
      <h2>Orders</h2>
      <ul>
        ${ORDERS.map(({ order_id, item, total }) => `<li><b>${item}</b> Order ${order_id}, $${total.toFixed(2)}</li>`).join('')}
      </ul>
    </main>
  </body>
</html>
`;

export const STYLES = `
  body { margin: 0; background: #faf6f0; color: #2b2118; font: 17px/1.5 Georgia, serif; --countersign-accent: #9a3f1c }
  main { max-width: 40rem; padding: 2rem 1.5rem 6rem }
  ul { display: grid; gap: 0.75rem; padding: 0; list-style: none }
  li { padding: 1rem; border: 1px solid #e2d7c7; border-radius: 8px; background: #fff }
  b { display: block }
`;
