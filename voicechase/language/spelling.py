"""How an invented name might be said: for each run of letters, its possible sounds and how unlikely each is."""

import re
from functools import lru_cache

from voicechase.language.words import fold

Sounds = dict[tuple[str, ...], float]
"""ARPAbet phones, without stress, and their cost."""

_V = "[aeiouy]"
_C = "[^aeiouy]"
_CLOSED = f"(?={_C}{{2}}|{_C}$|x)"
_SILENT_E = f"(?={_C}es?$)"
# The first pattern that matches wins. Sounds are in order of likelihood; "-" is silence.
_RULES = [
    (f"(?<={_V}{_C})e(?=s?$)|(?<={_V}{_C}{_C})(?<!{_C}l)e$|(?<={_V}{_V}{_C})e$", "-, IY, EY, AH"),
    (f"(?<={_C})le$", "AH L"),
    ("eau", "OW"),
    ("igh", "AY"),
    (f"(?:ear|eer|ier)(?!{_V})", "IH R, IY ER, EH R, ER"),
    (f"(?:air|aer|eir)(?!{_V})", "EH R, AY R, IH R"),
    (f"(?:our|oor)(?!{_V})", "AO R, UH R, AW ER, ER"),
    (f"arr?(?!{_V})", "AA R, ER, EH R"),
    (f"orr?(?!{_V})", "AO R, ER"),
    (f"[iy]rr?(?!{_V})", "ER, IH R"),
    (f"err?(?!{_V})", "ER, EH R"),
    (f"urr?(?!{_V})", "ER, UH R"),
    ("arr?", "AA R, EH R, ER, AE R"),
    ("orr?", "AO R, ER, OW R"),
    ("err?", "EH R, ER, IH R"),
    ("[iy]rr?", "IH R, ER, AY R"),
    ("urr?", "UH R, ER, Y UH R"),
    ("ee", "IY"),
    ("oo", "UW, UH"),
    ("aa", "AA"),
    ("ae", "EY, IY, AY, EH"),
    ("a[iy]", "EY, AY, AH"),
    ("a[uw]", "AO, AW, AA"),
    ("ea", "IY, IY AH, EH, EY AH"),
    ("e[iy]", "EY, IY, AY"),
    ("e[uw]", "UW, Y UW"),
    ("eo", "IY OW, EY OW, IY AH"),
    ("ie$", "IY"),
    ("ie", "IY AH, IY EH, IY, AY"),
    ("ia", "IY AH, IY AE, AY AH, Y AH"),
    ("io", "IY AH, IY OW, IY AA, AY AH"),
    ("oa", "OW, OW AH"),
    ("oe", "OW, OW EH"),
    ("o[iy]", "OY, OW IH"),
    ("ou", "AW, UW, AH"),
    ("ow", "OW, AW"),
    ("ui", "UW IH, W IH, UW, IH"),
    ("ue$", "UW, -"),
    ("ah?$", "AH, AA"),
    (f"a{_SILENT_E}", "EY, AA, AE"),
    (f"a{_CLOSED}", "AE, AH, AA, AO"),
    ("a", "AH, AE, AA, EY"),
    ("e$", "IY, EY, AH"),
    (f"e{_CLOSED}", "EH, AH, IH"),
    ("e", "EH, IY, AH, IH, EY"),
    (f"y(?={_V})", "Y, IY"),
    ("[iy]$", "IY, AY"),
    (f"[iy]{_SILENT_E}", "AY, IY, IH"),
    (f"[iy]{_CLOSED}", "IH, AH, IY, AY"),
    ("[iy]", "IH, IY, AY, AH"),
    (f"oh?$|o{_SILENT_E}", "OW"),
    (f"o{_CLOSED}", "AA, AH, OW, AO"),
    ("o", "OW, AA, AH, AO"),
    (f"u{_CLOSED}", "AH, UH, UW"),
    ("u", "UW, Y UW, AH, UH"),
    ("tch", "CH"),
    ("sch", "SH, S K"),
    ("ch", "CH, K, SH"),
    ("sh", "SH"),
    ("zh", "ZH, Z"),
    ("th", "TH, DH, T"),
    ("dh", "D, DH"),
    ("ph|ff?", "F"),
    ("gh", "G, -"),
    ("dge?", "JH, D G"),
    ("^kn|^gn|nn", "N"),
    ("^wr|rh|rr?", "R"),
    ("wh?", "W"),
    ("ng", "NG, NG G, N JH, N G"),
    ("n(?=k)", "NG"),
    ("mb$|mm?", "M"),
    ("qu", "K W, K"),
    ("c(?=[eiy])", "S, K"),
    ("ck|kh|kk?|cc?|q", "K"),
    ("g(?=[eiy])", "G, JH"),
    ("^x", "Z"),
    ("x", "K S"),
    ("^s|ss", "S"),
    ("s", "S, Z"),
    ("j", "JH, Y"),
    (f"h(?!{_V})", "-"),
    ("h", "HH, -"),
    *((f"{letter}{letter}?", letter.upper()) for letter in "bdglnptvz"),
]
_PATTERNS = [(re.compile(pattern), sounds.split(", ")) for pattern, sounds in _RULES]
_CONFUSED = (
    "P B, T D, K G, F V, S Z, TH DH, CH JH, SH ZH, M N, N NG, TH F, AA AO, AH IH, IH IY, EH AE, EH IH, UH UW, AA AH"
)
NEIGHBOURS = [pair.split() for pair in _CONFUSED.split(", ")]
_COST_BY_RANK = (0, 0.25, 0.4, 0.55, 0.7)


def guess_sounds(word: str) -> list[Sounds]:
    letters = re.sub("[^a-z]", "", word)
    runs, position = [], 0
    while position < len(letters):
        found, options = next((m, sounds) for pattern, sounds in _PATTERNS if (m := pattern.match(letters, position)))
        runs.append({tuple(sound.strip("-").split()): _COST_BY_RANK[rank] for rank, sound in enumerate(options)})
        position = found.end()
    return runs


@lru_cache(256)
def _skeleton(name: str) -> list[str]:
    phones = [phone for word in name.split() for sounds in guess_sounds(fold(word)) for phone in next(iter(sounds))]
    return [next((pair[0] for pair in NEIGHBOURS if phone in pair), phone) for phone in phones]


def sound_much_alike(one: str, other: str) -> bool:
    """Whether two names differ by no more than one sound in four, taking neighbouring sounds as the same."""
    from rapidfuzz.distance import Levenshtein

    first, second = _skeleton(one), _skeleton(other)
    return bool(first and second) and Levenshtein.distance(first, second) <= (max(len(first), len(second)) + 1) // 4
