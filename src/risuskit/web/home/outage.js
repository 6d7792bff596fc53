// The page that stands in for a table whose file cannot be read. It leaves as soon as the table is back.
const RETRY_MS = 2000;
const table = new URL("../../..", import.meta.url);

async function look() {
  const status = await fetch(table, { method: "HEAD" }).then(
    (answer) => answer.status,
    () => 503,
  );
  if (status >= 500 || status === 429) return setTimeout(look, RETRY_MS);
  location.replace(location.pathname + location.search); // a reload would send a form again
}

setTimeout(look, RETRY_MS);
