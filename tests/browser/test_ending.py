from playwright.sync_api import expect

from scorer import exports
from scorer.models import Sheet
from tests.browser.waiting import follow
from tests.scorer.evenings import pool_of_seven

# As on plain HTTP, with no share sheet and no clipboard; and a device whose one voice is Hindi.
PLAIN_PHONE = """
delete Navigator.prototype.share;
delete Navigator.prototype.canShare;
delete Navigator.prototype.clipboard;
document.addEventListener("copy", (event) => (window.copied = event.target.value));
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "hi_IN" }];
speechSynthesis.speak = (line) => spoken.push(line.text);
"""
SHARE_SHEET = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => { window.shared = files[0].type; };
}"""


def test_a_pool_is_imported_split_paid_and_shared(open_phone, tmp_path):
    original = pool_of_seven()
    (tmp_path / "sheet.json").write_bytes(exports.export_json(original))
    (tmp_path / "film.json").write_bytes(bytes(exports.MAX_FILE_BYTES + 1))
    phone = open_phone()
    phone.add_init_script(PLAIN_PHONE)
    phone.goto("/sheets/import/")
    phone.get_by_label("JSON export").set_input_files(tmp_path / "film.json")
    expect(phone.get_by_role("alert")).to_contain_text("The limit is")
    phone.get_by_label("JSON export").set_input_files(tmp_path / "sheet.json")
    phone.get_by_role("button", name="Import the sheet").click()
    follow(phone, "Stats")
    phone.get_by_role("button", name="Raj").click()
    expect(phone.locator(".series:not(.faded) text")).to_have_text(["Raj"])

    follow(phone, "Settle up")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    phone.get_by_role("button", name="Split equally").click()
    expect(phone.locator(".winner bdi")).to_have_count(6)
    expect(phone.locator(".transfers li").first).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Mark paid").first.click()
    expect(phone.locator(".transfers .paid")).to_be_in_viewport()
    expect(phone.get_by_role("button", name="Read aloud")).to_be_hidden()
    phone.get_by_role("button", name="Share text").click()
    expect(phone.get_by_text("Copied.")).to_be_visible()
    assert "1. नानी: 75\n2. Meena: 100" in phone.evaluate("copied")
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Share picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    viewer = open_phone("hi")
    viewer.add_init_script(PLAIN_PHONE)
    viewer.goto(f"/sheets/{Sheet.objects.exclude(pk=original.id).get().id}/settle/")
    viewer.get_by_role("button", name="पढ़कर सुनाएँ").click()
    assert viewer.evaluate("spoken")[2:4] == ["नानी: 75", "Meena: 100"]
    viewer.evaluate(SHARE_SHEET)
    viewer.locator("[data-share=picture]").click()
    viewer.wait_for_function("() => window.shared === 'image/png'")
