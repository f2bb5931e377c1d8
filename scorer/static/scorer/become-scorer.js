// The key comes in the #fragment, which no server logs. It is wiped from the address and posted.

const form = document.getElementById("become-scorer");

function sendKey() {
  form.elements.key.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  form.submit();
}

if (!("refused" in form.dataset)) sendKey();
// A second link, opened in the same tab, differs only in its fragment and loads no page.
addEventListener("hashchange", sendKey);
