"""The web pages: one to look at, and one that judges the player by itself."""

_STYLE = """
body { margin: 0; height: 100vh; display: grid; place-items: center; background: #0b1233; }
main { display: grid; grid-template-columns: repeat(3, 24vmin); gap: 2vmin; }
main > * { height: 24vmin; border: 0; border-radius: 2vmin; background: #27356f; color: white;
           font: 12vmin/24vmin sans-serif; text-align: center; }
main > .lit { background: #f2bf4b; color: #0b1233; }
"""

_LIGHTS_OUT = """
const lamps = [...document.querySelectorAll("button")];
function press(pressed) {
  lamps.forEach((lamp, index) => {
    const across = Math.abs(index % 3 - pressed % 3);
    const down = Math.abs(Math.floor(index / 3) - Math.floor(pressed / 3));
    if (across + down < 2) lamp.classList.toggle("lit");
  });
}
[0, 4, 8].forEach(press);
lamps.forEach((lamp, index) => lamp.onclick = () => {
  press(index);
  if (!document.querySelector(".lit")) {
    parent.postMessage({type: "si:media-event", event: "answer-right"}, "*");
  }
});
"""


def magic_square() -> bytes:
    """The Luoshu, with five numbers left out; a 7 belongs in the lit cell."""
    cells = ["4", "9", "2", "", "", "?", "8", "", ""]
    return _page("".join(f"<div class='{'lit' * (c == '?')}'>{c}</div>" for c in cells), "")


def lights_out() -> bytes:
    return _page("<button></button>" * 9, _LIGHTS_OUT)


def _page(cells: str, script: str) -> bytes:
    head = f"<meta charset='utf-8'>\n<style>{_STYLE}</style>"
    return f"<!doctype html>\n{head}\n<main>{cells}</main>\n<script>{script}</script>\n".encode()
