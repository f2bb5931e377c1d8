"""axe-core, from its npm package, run on whatever a page is showing."""

from contextlib import suppress
from pathlib import Path

from tools.npm import Package

AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    files=("axe.min.js",),
)
FOLDER = Path(__file__).parents[2] / "build" / f"axe-core-{AXE.version}"

# Only these can change with the theme, so the dark one need not repeat the rest.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
FIND_SERIOUS = """async (only) => {
    // The slow "region" rule is never more than moderate.
    const rules = only ? { runOnly: only } : { rules: { region: { enabled: false } } };
    const options = { resultTypes: ["violations"], preload: false, ...rules };
    const { violations } = await axe.run(document, options);
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ target, failureSummary }) => [id, `${target}: ${failureSummary}`]));
}"""


def load_source():
    if not FOLDER.exists():
        FOLDER.parent.mkdir(exist_ok=True)
        with suppress(OSError):  # Another test process got there first.
            AXE.download(FOLDER)
    return (FOLDER / "axe.min.js").read_text(encoding="utf-8")


def serious_violations(page, source):
    """Each is a theme, a rule, and where and why it is broken."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(source)  # Unlike a script tag, this leaves the page's CSP in force.
    found = []
    for theme, rules in [("dark", COLOUR_RULES), ("light", None)]:
        page.emulate_media(color_scheme=theme)
        found += [(theme, *each) for each in page.evaluate(FIND_SERIOUS, rules)]
    return found
