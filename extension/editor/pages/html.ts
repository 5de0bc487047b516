export interface PageSource {
  title: string;
  script: string;
  style: string;
  /** The origin that serves the extension's own files. */
  origin: string;
}

/** Denies everything but the page's own script, style and font: no image, frame, form or request can leak text. */
export function pageHtml({ title, script, style, origin }: PageSource): string {
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${origin}; font-src ${origin}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="stylesheet" href="${style}">
</head>
<body><script nonce="${nonce}" src="${script}"></script></body>
</html>`;
}
