/** Does to a page what a browser's translation does: each run of text becomes one `font`, here in capitals. */
export function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.isConnected || !text.data.trim() || text.parentElement.closest('font, script, svg')) continue;
    let words = text.data;
    for (let next; (next = text.nextSibling) instanceof Text; next.remove()) words += next.data;
    const font = document.createElement('font');
    font.append(document.createElement('font'));
    font.firstChild.textContent = words.toUpperCase();
    text.before(font);
    text.remove();
  }
}
