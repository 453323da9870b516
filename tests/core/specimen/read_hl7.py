"""Prints the messages of an HL7 file as JSON, as python-hl7 reads them.

Each message is a list of segments, and each segment maps paths such as "5.2.1" (field, component and subcomponent) to
unescaped text. "0" is the segment's name.
"""

import json
import sys
from pathlib import Path

import hl7


def parts(value: str | hl7.Container) -> list[str | hl7.Container]:
    return [value] if isinstance(value, str) else list(value)


def values_of(segment: hl7.Segment, message: hl7.Message) -> dict[str, str]:
    name = str(segment[0])
    values = {"0": name}
    for number in range(3 if name == "MSH" else 1, len(segment)):
        (repetition,) = segment[number]
        for place, component in enumerate(parts(repetition), 1):
            for subplace, text in enumerate(parts(component), 1):
                values[f"{number}.{place}.{subplace}"] = message.unescape(text)
    return values


def main() -> None:
    text = Path(sys.argv[1]).read_bytes().decode()
    messages = [hl7.parse(message) for message in hl7.split_file(text)]
    print(json.dumps([[values_of(segment, message) for segment in message] for message in messages]))


if __name__ == "__main__":
    main()
