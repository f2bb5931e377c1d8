// Starts Swagger UI, and mends what it leaves out for keyboards and screen readers.

const GROUPS_IN_ORDER = ["hands", "advice", "rules", "sheets", "games"];
const ATTRIBUTES = [
  [".body-param__text", "aria-label", "Request body"],
  [".examples-select-element", "aria-label", "Example"],
  [".parameters select", "aria-label", "Value"],
  [".close-modal", "aria-label", "Close"],
  [".modal-btn.authorize", "aria-label", "Authorize"],
  ["pre.microlight, pre.curl", "tabindex", "0"],
];

const root = document.getElementById("swagger-ui");

const place = (group) => (GROUPS_IN_ORDER.includes(group) ? GROUPS_IN_ORDER.indexOf(group) : GROUPS_IN_ORDER.length);

const fitThePage = ({ React }) => ({
  components: {
    // The page has its own introduction, in the reader's language.
    InfoContainer: () => null,
    // The stock one is a link, which can't be reached inside a call's button.
    DeepLink: ({ text }) => React.createElement("span", null, text),
  },
});

function inPageLanguage(request) {
  request.headers["Accept-Language"] = document.documentElement.lang;
  return request;
}

function mendAttributes() {
  for (const [selector, name, value] of ATTRIBUTES) {
    for (const element of root.querySelectorAll(selector)) element.setAttribute(name, value);
  }
}

new MutationObserver(mendAttributes).observe(root, { childList: true, subtree: true });

SwaggerUIBundle({
  domNode: root,
  url: root.dataset.schemaUrl,
  plugins: [fitThePage],
  requestInterceptor: inPageLanguage,
  tagsSorter: (one, other) => place(one) - place(other),
  deepLinking: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  syntaxHighlight: false,
  validatorUrl: null,
});
