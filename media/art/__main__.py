"""Writes the emblem, the icons, the stage and the cards."""

from art import svg
from art.cards import write_cards
from art.emblem import emblem
from art.icon import write_icons
from art.stage import write_stage
from paths import IMAGES

(IMAGES / "emblem.svg").write_text(emblem(), encoding="utf-8")
# Large enough for the menu of a 1366 by 768 screen.
svg.rasterise(emblem(), 640).save(IMAGES / "emblem.webp", quality=92)
write_icons()
write_stage()
write_cards()
