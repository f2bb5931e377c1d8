// htmx loads a format's prices. This copies the rest of that reply: what each blank house rule now
// stands for. Swapping the fields would close their folds and take the focus.

import { onHtmxFailure } from "../rummy_site/request.js";

const prices = document.getElementById("prices");

prices.addEventListener("htmx:afterSwap", ({ detail }) => {
  const fresh = new DOMParser().parseFromString(detail.xhr.response, "text/html");
  for (const source of fresh.querySelectorAll(".field :is(input, select)")) {
    const field = document.getElementById(source.id);
    if (field.options) field.options[0].text = source.options[0].text;
    else field.placeholder = source.placeholder;
    if (source.dataset.blanks) field.dataset.blanks = source.dataset.blanks;
    else delete field.dataset.blanks;
  }
});

// No prices are better than another format's.
onHtmxFailure(prices, () => prices.replaceChildren());
