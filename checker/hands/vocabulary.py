"""What people call ranks, suits and jokers, in English, Hindi and romanised Hindi."""

import unicodedata
from functools import lru_cache

_VARIATION_SELECTORS = "".join(map(chr, range(0xFE00, 0xFE10)))
_KEYCAP = "\N{COMBINING ENCLOSING KEYCAP}"
_RESPELLINGS = str.maketrans(
    {
        "\N{DEVANAGARI SIGN CANDRABINDU}": "\N{DEVANAGARI SIGN ANUSVARA}",
        "\N{DEVANAGARI SIGN NUKTA}": None,
        "\N{KEYCAP TEN}": "10",
        **dict.fromkeys(_VARIATION_SELECTORS + _KEYCAP),
    }
)


def fold(text: str) -> str:
    """Reduce text to one spelling: lower case, ASCII digits and no invisible marks."""
    # A character at a time: normalising a long run of accents at once takes quadratic time.
    return "".join(map(_fold_character, text))


@lru_cache(maxsize=1024)
def _fold_character(typed: str) -> str:
    plain = unicodedata.normalize("NFKD", typed).casefold().translate(_RESPELLINGS)
    visible = (char for char in plain if unicodedata.category(char) != "Cf")
    return "".join(str(unicodedata.decimal(char, char)) for char in visible)


def _words(spellings: str) -> frozenset[str]:
    """An underscore joins two words that mean something only together."""
    return frozenset(word.replace("_", " ") for word in fold(spellings).split())


def _meanings(spellings: dict[str, str]) -> dict[str, str]:
    return {word: code for code, words in spellings.items() for word in _words(words)}


RANKS = _meanings(
    {
        "A": "a ace इक्का एक्का यक्का ऐस ikka ekka yakka",
        "2": "2 two deuce दो दुक्की दुग्गी दुक्का दुग्गा दुरी do dukki duggi dukka dugga duri",
        "3": "3 three trey तीन तिक्की तिग्गी तिक्का तिग्गा तिड़ी teen tikki tiggi tikka tigga",
        "4": "4 four चार चौका चौकी चौक्का चौआ char chaar chauka chauki chowka chauwa",
        "5": "5 five पाँच पंजा पंजी पञ्जा panch paanch panja panji",
        "6": "6 six छह छः छे छै छक्का छक्की che chhe chhah chakka chhakka chakki chhakki",
        "7": "7 seven सात सत्ता सत्ती saat satta satti",
        "8": "8 eight आठ अट्ठा अठ्ठा अट्ठी अठ्ठी aath atha attha atthi",
        "9": "9 nine नौ नहला नहली nau nahla nehla nahli nehli",
        "10": "10 t ten दस दहला दहली दस्सा दस्सी das dus dahla dehla dassa dassi",
        "J": "j 11 jack knave गुलाम गुल्ला गोला जैक gulam gulaam ghulam ghulaam golam gulla gola",
        "Q": "q 12 queen बेगम रानी क्वीन बीबी बीवी मेम begum begam rani raani bibi biwi beebi mem",
        "K": "k 13 king बादशाह बादशा राजा किंग badshah baadshah badshaah badsha baadsha raja raaja",
    }
)
# A plural names the wild rank well enough, but does not say how many cards are meant.
PLURAL_RANKS = _meanings(
    {
        "A": "aces इक्के एक्के ikke ekke",
        "2": "twos deuces दुक्कियाँ दुग्गियाँ",
        "3": "threes treys तिक्कियाँ तिग्गियाँ",
        "4": "fours चौके chauke",
        "5": "fives पंजे panje",
        "6": "sixes छक्के chakke chhakke",
        "7": "sevens सत्ते satte",
        "8": "eights अट्ठे अठ्ठे atthe",
        "9": "nines नहले nahle nehle",
        "10": "tens दहले dahle dehle",
        "J": "jacks knaves",
        "Q": "queens बेगमें रानियाँ",
        "K": "kings",
    }
)
SUITS = _meanings(
    {
        "S": "s ♠ ♤ spade spades हुकुम हुकम हुक्म स्पेड स्पेड्स hukum hukam hukm "
        "काली काला_पान काले_पान kali kaali kala_paan kala_pan kaala_paan",
        "H": "h ♥ ♡ ❤ heart hearts पान हार्ट हार्ट्स paan pan "
        "दिल लाल_पान dil lal_paan lal_pan laal_paan",
        "D": "d ♦ ♢ diamond diamonds ईंट ईट इंट डायमंड डायमंड्स eent eenth eet int iint "
        "हीरा हीरे चौकट चरकट heera hira heere chaukat charkat",
        "C": "c ♣ ♧ club clubs चिड़ी चिड़िया क्लब क्लब्स chidi chiri chidiya chiriya "
        "फूल चिडिया chidia chiddi phool",
    }
)
JOKERS = _words("pj jk jkr jok 🃏 🂿 🃟")
# Spelt out, a joker may also be a remark about another card.
JOKER_WORDS = _words("joker जोकर jokar 1_joker one_joker ek_joker एक_जोकर")
PLURAL_JOKERS = _words("jokers")
PRINTED = _words("printed paper प्रिंटेड पेपर छपा chhapa")
OF = _words("of")
KA = _words("का की के ka ki ke kaa")
AND = _words("and plus with also then और तथा फिर aur phir")
FILLERS = _words(
    "the an i my me we have has had got this these that here it please pls "
    "card cards hand show declare declared valid correct right ok okay check count points "
    "i_ve it_s here_s that_s or_not how many can you hi hello thanks thank bro forwarded "
    "10_cards 13_cards 14_cards 21_cards 13_patte 14_patte 13_पत्ते 14_पत्ते "
    "कितने पॉइंट हुए भाई देखो बताओ kitne hue bhai dekho batao karo kar_do "
    "मेरे मेरा मेरी पास है हैं था थे यह ये क्या सही ठीक पत्ते पत्ता कार्ड हाथ शो "
    "mere mera meri paas hai hain tha yeh ye kya sahi theek patte patta haath"
)
LABELS = _words(
    "pure impure sequence sequences seq run runs life set sets trio triplet trail group grp g meld "
    "tunnela tanala dublee loose extra remaining rest leftover leftovers deadwood unmatched "
    "first second third fourth fifth 1st 2nd 3rd 4th 5th "
    "प्योर इम्प्योर इंप्योर शुद्ध अशुद्ध सीक्वेंस सिक्वेंस रन लाइफ सेट ग्रुप समूह बाकी बचे "
    "पहला दूसरा तीसरा चौथा पहली दूसरी baki baaki pehla dusra doosra teesra chautha"
)
WILD = _words("wild wildcard paplu वाइल्ड पपलू")
# Of a card that is not in the hand.
ELSEWHERE = _words("cut finish finishing discard discarded threw open कट फिनिश डिस्कार्ड फेंका")
IS = _words("is are was were")
STANDS_FOR = _words("for = → used_as used_for की_जगह ki_jagah")
EVERY = _words("all every any कोई koi सारे सारी सभी सब sare saare sabhi sab")
NO = _words("no none nil not without nothing नहीं बिना nahi nahin bina")
# "A king of hearts" and "पान के दो बादशाह" may be counting, not naming a rank. Misread, a larger
# count would give too few cards, and be refused for that.
COUNTS = _words("a 2 two दो do")
UNCLEAR = _words("1 one एक ek with_joker 🤡")

# Unicode gives each suit a row of sixteen, with a knight between the jack and the queen.
_GLYPH_ROWS = {"S": 0x1F0A0, "H": 0x1F0B0, "D": 0x1F0C0, "C": 0x1F0D0}
_GLYPH_COLUMNS = {"A": 1, **{str(n): n for n in range(2, 11)}, "J": 11, "Q": 13, "K": 14}
GLYPHS = {
    chr(row + column): rank + suit
    for suit, row in _GLYPH_ROWS.items()
    for rank, column in _GLYPH_COLUMNS.items()
}
