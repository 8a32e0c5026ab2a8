"""Why the proofreader turned a name down, in words."""

# For each text in a translation's [flaws], the signs and slips of js/proofread/ that it explains.
FLAWS = {
    "cut": "surpriseAtEnd unfinished",
    "piled": "passedStops",
    "length": "length",
    "parts": "analogy",
    "ending": "trueEnding commonEnding endingLength tail plainTail",
    "beginning": "plainHead",
    "worn": "usualStart",
    "altered": "head",
    "elsewhere": "elsewhere",
    "words": "several commonFirstWord",
    "doubled": "echo doubledWord tripleLetter",
    "capitals": "smallLetter innerCapital",
    "far": "nearReal",
    "initial": "newInitial",
    "letters": "worstLetter rarestPair rarestFour mixedScripts",
    "unlikely": "surprise",
}


def flaw_text(reason: str) -> str:
    """The text's key. A sign from another release is put down to the name being unlikely."""
    return "flaws." + next((flaw for flaw in FLAWS if reason in FLAWS[flaw].split()), "unlikely")
