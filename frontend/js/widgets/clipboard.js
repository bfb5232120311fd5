/** `shown` is where the text stands on the page, and `status` is told how it went. */
export async function copyText(text, shown, status) {
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = "Copied.";
  } catch {
    // Over plain HTTP, as on a home network, there is only the old way.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    getSelection().selectAllChildren(shown);
    status.textContent = document.execCommand("copy") ? "Copied." : "Copy the selected text.";
  }
}
