"""Redraws the pictures in the docs."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from generator import fab, kicad, kit_wiring, pin_one, previews
from generator.project import BOARD, COUPON, build
from seqboard_base.artwork import overlay


def draw(project: Path, images: Path) -> None:
    images.mkdir(parents=True, exist_ok=True)
    (images / "kit-wiring.svg").write_text(kit_wiring.draw(), encoding="utf-8", newline="\n")
    fab.render(project, images / "hardware-front.png", images / "hardware-back.png")
    previews.draw(images)
    with TemporaryDirectory() as scratch:
        coupon = Path(scratch, "coupon")
        build(coupon, COUPON)
        fab.render(coupon, images / "coupon-front.png", images / "coupon-back.png")
        pdf = Path(scratch, "page.pdf")
        pdf.write_bytes(overlay.make_pdf(1000 / 60, "a4"))
        kicad.run("pdftoppm", "-png", "-singlefile", "-r", "90", pdf, images / "kit-overlay")
        copper = "pcb export pdf --mode-single --mirror -l B.Cu,B.Mask,B.SilkS,Edge.Cuts"
        kicad.cli(copper, "-o", pdf, project / BOARD)
        corner = ("-r", "254", "-x", "4200", "-y", "2620", "-W", "1070", "-H", "1150")
        kicad.run("pdftoppm", "-png", "-singlefile", *corner, pdf, images / "hardware-copper")
        pin_one.draw(project / BOARD, pdf)
        second_page = ("-f", "2", "-r", "100", "-H", "1200")
        kicad.run("pdftoppm", "-png", "-singlefile", *second_page, pdf, images / "hardware-pin1")
    kinds = ("hardware", "kit", "coupon")
    for file in [file for kind in kinds for file in images.glob(f"{kind}-*.png")]:
        with Image.open(file) as picture:
            small = picture.quantize(128, Image.Quantize.FASTOCTREE)
        small.save(file, optimize=True)
