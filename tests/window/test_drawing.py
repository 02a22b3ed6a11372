"""The picture editor."""

from harness import main
from PIL import Image
from stored_game import StoredGame

RED = (224, 52, 74, 255)


def test_drawing_an_animated_actor(session):
    stored = StoredGame(session, actors=[{"name": "Blob", "size": [8, 8]}])
    app = stored.app
    app.click("Blob", "label")
    app.click("Draw a New Picture…")
    stored.look_only_near("Canvas")
    canvas = app.find("Canvas", "image")
    box = canvas.box
    zoom = (min(box.width, box.height) - 32) // 8

    def at(x, y):
        return box.width / 2 + (x - 3.5) * zoom, box.height / 2 + (y - 3.5) * zoom

    def expect_row(*red):
        def row(game):
            sheet = Image.open(session.home / "unpacked" / game["pictures"][0]["file"]).convert("RGBA")
            return [x for x in range(sheet.width) if sheet.getpixel((x, 2)) == RED]

        stored.expect(row, list(red))

    app.click("Red")
    canvas.drag_to(canvas, start=at(0, 2), at=at(2, 2))
    expect_row(0, 1, 2)
    app.press("ctrl+d", "h")
    expect_row(0, 1, 2, 13, 14, 15)
    app.press("ctrl+z", "ctrl+a", "Right")
    expect_row(0, 1, 2, 9, 10, 11)

    app.press("b")
    canvas.drag_to(canvas, start=at(7.5, 3.5), at=at(5.5, 3.5))
    stored.expect(lambda game: game["actors"][0].get("shape_size"), [4, 8])
    app.press("ctrl+w")
    stored.look_everywhere()
    app.wait_until_gone("Canvas")
    app.click("Undo")
    app.press("ctrl+z")
    expect_row(0, 1, 2, 8, 9, 10)


if __name__ == "__main__":
    main()
