package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.PIXEL;
import static vblank.games.skirmish.rules.Grid.TILE_PIXELS;

import java.util.ArrayList;
import java.util.List;
import vblank.api.Console;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.ChainOfCommand;
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;
import vblank.games.skirmish.rules.UnitUpdate;

/** Draws one page of a battle as blue sees it. */
public final class BattleView {
    /** A unit shows its health for this many updates after a hit. */
    private static final int GAUGE_TIME = 45;

    /** The second commander's green, which must show on grass. */
    private static final int ALLY = Palette.cube(1, 3, 2);

    private static final int FLASH_TIME = 3;

    public final GroundView ground;

    public BattleView(Console console, Terrain terrain) {
        ground = new GroundView(console, terrain);
    }

    public void draw(Screen screen, Battle battle, Viewport viewport, Squad selected) {
        ground.mend(battle.blue());
        viewport.enter(screen);
        screen.map(ground.map, 0, 0);
        for (int site = 0; site < battle.owner.length; site++) {
            int x = battle.terrain.siteX(site);
            int y = battle.terrain.siteY(site);
            if (!viewport.shows(x / PIXEL, y / PIXEL, 20) || !battle.blue().hasExplored(x, y)) continue;
            if (site < Terrain.FIRST_CRYSTAL) drawHq(screen, battle, battle.armies[site].hq(), x / PIXEL, y / PIXEL);
            else drawCrystal(screen, battle, site, x / PIXEL, y / PIXEL);
        }
        // In layers, so that no glow covers a unit and no unit covers a gauge.
        List<Unit> units = unitsIn(battle, viewport);
        for (Unit unit : units) {
            if (unit.side == Army.BLUE && selected.has(unit.slot)) drawGlow(screen, unit);
        }
        OrderView.drawGoals(screen, battle, selected);
        for (Unit unit : units) drawUnit(screen, battle.tick, unit);
        for (Unit unit : units) drawState(screen, battle, unit);
        for (Unit unit : battle.units) {
            if (unit.health == 0 ? unit.wreck == 0 : unit.sinceShot() >= Unit.FLIGHT) continue;
            if (!viewport.shows(unit.x / PIXEL, unit.y / PIXEL, 16)
                    || !battle.blue().sees(unit)) continue;
            if (unit.health == 0) drawWreck(screen, unit);
            else drawShot(screen, unit, battle.units[unit.target]);
        }
        OrderView.drawSignals(screen, battle);
        Viewport.leave(screen);
    }

    /** Goes by the page's index of tiles, which skips those out of view and puts the nearer in front. */
    private static List<Unit> unitsIn(Battle battle, Viewport viewport) {
        List<Unit> units = new ArrayList<>();
        int left = Math.max(0, viewport.x / TILE_PIXELS - 1);
        int right = Math.min(Grid.COLUMNS - 1, (viewport.x + viewport.width) / TILE_PIXELS + 1);
        int bottom = Math.min(Grid.ROWS - 1, (viewport.y + viewport.height) / TILE_PIXELS + 1);
        for (int row = Math.max(0, viewport.y / TILE_PIXELS - 1); row <= bottom; row++) {
            for (int tile = row * Grid.COLUMNS + left, last = tile + right - left; tile <= last; tile++) {
                for (int id = battle.firstOnTile[tile]; id != Unit.NOBODY; id = battle.nextOnTile[id]) {
                    Unit unit = battle.units[id];
                    if (battle.blue().sees(unit)) units.add(unit);
                }
            }
        }
        return units;
    }

    /** Light on the ground, which leaves the unit as it is, and in a crowd runs together into one patch. */
    private static void drawGlow(Screen screen, Unit unit) {
        UnitSprites look = UnitArt.of(unit.side, unit.kind);
        screen.fillEllipse(
                unit.x / PIXEL - look.halfWidth - 2,
                unit.y / PIXEL + look.halfHeight - 5,
                look.frame(0).width() + 4,
                8,
                GroundArt.LIT_GRASS);
    }

    private static void drawUnit(Screen screen, int tick, Unit unit) {
        UnitSprites look = UnitArt.of(unit.side, unit.kind);
        int frame = unit.dx == 0 && unit.dy == 0 ? 0 : (tick + 3 * unit.slot) / 8 % 2;
        int recoil = unit.sinceShot() >= 3 && tick - unit.lastHit >= FLASH_TIME ? 0 : unit.facesLeft ? 1 : -1;
        boolean second = unit.side == Army.BLUE && unit.commander == 1;
        if (second || !unit.led) {
            // The second commander's are green, and those with no officer turn drab.
            screen.remap(Palette.CYAN, unit.led ? Palette.WHITE : Palette.GREY);
            screen.remap(Palette.BLUE, unit.led ? ALLY : second ? Palette.FOREST : Palette.SLATE);
            screen.remap(Palette.RED, Palette.BROWN);
            screen.remap(Palette.ORANGE, Palette.GREY);
        }
        screen.sprite(
                look.frame(frame),
                unit.x / PIXEL - look.halfWidth + recoil,
                unit.y / PIXEL - look.halfHeight,
                unit.facesLeft,
                false);
        if (second || !unit.led) screen.resetRemap();
    }

    /** Health, and one sign of trouble. */
    private static void drawState(Screen screen, Battle battle, Unit unit) {
        int x = unit.x / PIXEL;
        int y = unit.y / PIXEL;
        boolean officer = unit.leader == unit.slot;
        if (officer ? unit.health < unit.kind.health : battle.tick - unit.lastHit < GAUGE_TIME) {
            int half = officer ? 6 : 3;
            gauge(
                    screen,
                    x - half,
                    y - (officer ? 8 : 5),
                    2 * half,
                    unit.health,
                    unit.kind.health,
                    Art.colourOf(unit.side));
        }
        if (unit.panic > 0) screen.sprite(Art.PANIC, x - 1, y - 11 - (battle.tick + unit.slot) / 5 % 2);
        else if (unit.side == Army.RED || battle.tick / 20 % 3 == 0) return;
        else if (unit.power <= UnitUpdate.LOW_POWER) screen.sprite(Art.BOLT, x - 2, y - 11);
        else if (officer && !ChainOfCommand.reaches(battle, unit.side, unit.x, unit.y))
            screen.sprite(Art.NO_RADIO, x - 4, y - 14);
    }

    private static void drawHq(Screen screen, Battle battle, Unit hq, int x, int y) {
        UnitSprites look = UnitArt.of(hq.side, UnitType.HQ);
        if (!hq.alive()) {
            screen.sprite(Art.RUIN, x - 9, y - 2);
            for (int i = 0; i < 4; i++) {
                int beat = battle.tick + 8 * i;
                int blast = beat / 32 * 4 + i;
                screen.sprite(Art.BLAST.get(beat / 8 % 4), x - 13 + blast * 7 % 18, y - 11 + blast * 5 % 12);
            }
            return;
        }
        int frame = battle.tick / 30 % 2;
        int shake = battle.tick - hq.lastHit < FLASH_TIME ? 1 : 0;
        screen.sprite(look.frame(frame), x - look.halfWidth + shake, y - look.halfHeight - 3);
        if (hq.health < UnitType.HQ.health)
            gauge(screen, x - 9, y + 8, 18, hq.health, UnitType.HQ.health, Art.colourOf(hq.side));
    }

    private static void drawCrystal(Screen screen, Battle battle, int site, int x, int y) {
        int owner = battle.owner[site];
        int colour = owner == Army.NEITHER ? GroundArt.PALE_STONE : owner == Army.BLUE ? Palette.BLUE : Palette.RED;
        screen.circle(x, y, Terrain.SITE_RADIUS / PIXEL - 2, colour);
        screen.sprite(Art.crystal(owner, battle.tick / 12 % 8 == 0), x - 5, y - 7);
        int grip = battle.grip[site];
        if (grip != 0 && Math.abs(grip) != Sites.CAPTURE) {
            gauge(screen, x - 7, y + 6, 14, Math.abs(grip), Sites.CAPTURE, grip > 0 ? Palette.CYAN : Palette.RED);
        }
    }

    private static void drawShot(Screen screen, Unit unit, Unit target) {
        int gone = unit.sinceShot() + 1;
        int x = (unit.x + (target.x - unit.x) * gone / Unit.FLIGHT) / PIXEL;
        int y = (unit.y + (target.y - unit.y) * gone / Unit.FLIGHT) / PIXEL;
        int colour = unit.side == Army.BLUE ? Palette.WHITE : Palette.YELLOW;
        int size = unit.kind == UnitType.TANK || unit.kind == UnitType.HQ ? 2 : 1;
        int arc = size == 2 ? gone * (Unit.FLIGHT - gone) / 4 : 0;
        screen.fillRect(x, y - 1 - arc, 2, size, colour);
    }

    private static void drawWreck(Screen screen, Unit unit) {
        int frame = (Unit.WRECK_TIME - unit.wreck) * Art.BLAST.size() / Unit.WRECK_TIME;
        screen.sprite(Art.BLAST.get(frame), unit.x / PIXEL - 4, unit.y / PIXEL - 5);
    }

    private static void gauge(Screen screen, int x, int y, int width, int value, int most, int colour) {
        int height = width > 10 ? 2 : 1;
        screen.fillRect(x, y, width, height, Palette.BLACK);
        screen.fillRect(x, y, (value * width + most - 1) / most, height, colour);
    }
}
