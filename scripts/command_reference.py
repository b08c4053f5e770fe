"""Prints docs/commands.md from the examples in grammars/."""

from voicechase.session.vocabulary import game_grammar

INTRODUCTION = """# Commands

One example of each kind of command, by topic. "Help with volleys", or with any other topic, reads the first few aloud.
Most commands have many wordings, and several can be said in one breath. Those marked * need the wake word "sidekick"
when spoken. This page is generated: `.venv/bin/python scripts/command_reference.py > docs/commands.md`.
"""
SECTIONS = {"any": "Any chase", "escape": "Escape points", "challenge": "Chase Challenges"}


def reference():
    topics = {section: {} for section in SECTIONS}
    for block in game_grammar().blocks:
        if block.notes.example:
            system = (block.requires.get("system") or block.requires.get("opening") or ["any"])[0]
            example = f'"{block.notes.example}"' + " *" * block.notes.addressed
            topics[system].setdefault(block.notes.topic, []).append(example)
    lines = [INTRODUCTION]
    for system, title in SECTIONS.items():
        lines.append(f"## {title}\n")
        for topic, examples in topics[system].items():
            lines += [f"### {topic.capitalize()}\n", *(f"- {example}" for example in examples), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    print(reference(), end="")
