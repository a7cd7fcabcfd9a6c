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
import vblank.games.skirmish.rules.Grid;
import vblank.games.skirmish.rules.Sites;
import vblank.games.skirmish.rules.Squad;
import vblank.games.skirmish.rules.Terrain;
import vblank.games.skirmish.rules.Unit;
import vblank.games.skirmish.rules.UnitType;

/** Draws one page of a battle. */
public final class BattleView {
    private static final int FLASH_TIME = 3;

    /** The pixels that a radio wave spreads in an update. With vsync off, the waves are where a tear is easiest to see. */
    private static final int WAVE_SPEED = 6;

    public final Ground ground;

    private final Art art;

    public BattleView(Console console, Art art) {
        this.art = art;
        ground = new Ground(console, art);
    }

    /** Draws in layers, so that no patch covers a unit and no unit covers a banner. */
    public void draw(Screen screen, Battle battle, Viewport viewport, Squad selected, double blend) {
        ground.mend(battle);
        viewport.enter(screen);
        screen.map(ground.map, 0, 0);
        for (int site = 0; site < battle.owner.length; site++) drawWave(screen, battle, site, blend);
        List<Unit> units = unitsIn(battle, viewport);
        for (Unit unit : units) drawPatch(screen, unit, unit.side == Army.BLUE && selected.has(unit.slot));
        for (int site = 0; site < battle.owner.length; site++) {
            int x = battle.terrain.siteX(site) / PIXEL;
            int y = battle.terrain.siteY(site) / PIXEL;
            if (site < Terrain.FIRST_CRYSTAL) drawHq(screen, battle, battle.armies[site].hq(), x, y);
            else drawCrystal(screen, battle, site, x, y);
        }
        for (Unit unit : units) drawUnit(screen, battle.tick, unit);
        for (Unit unit : battle.units) {
            if (unit.health == 0 ? unit.wreck == 0 : unit.sinceShot() >= Unit.FLIGHT) continue;
            if (!viewport.shows(unit.x / PIXEL, unit.y / PIXEL, 16)) continue;
            if (unit.health == 0) drawWreck(screen, unit);
            else drawShot(screen, unit, battle.units[unit.target]);
        }
        OrderView.drawGoals(screen, art, battle, selected);
        units.removeIf(unit -> !unit.kind.isOfficer());
        for (Unit officer : units) drawUnit(screen, battle.tick, officer);
        for (Army army : battle.armies) {
            for (Unit officer : army.officers) drawBanner(screen, battle, officer, units);
        }
        OrderView.drawHunts(screen, art, battle);
        OrderView.drawSignals(screen, art, battle);
        Viewport.leave(screen);
    }

    /** A wave moves on a little after each update, because at the update itself the beam is still above the map. */
    private static void drawWave(Screen screen, Battle battle, int site, double blend) {
        int radius = (WAVE_SPEED * (int) (battle.tick + blend + 0.65) + 130 * site) % 210;
        if (battle.owner[site] != Army.BLUE || radius > Terrain.RADIO_RANGE / PIXEL) return;
        int x = battle.terrain.siteX(site) / PIXEL;
        int y = battle.terrain.siteY(site) / PIXEL;
        for (int ring = 0; ring < 4; ring++) screen.circle(x, y, radius - ring, Art.WAVE);
    }

    /** Goes by the page's index of tiles, which skips those out of view and puts the nearer in front. */
    private static List<Unit> unitsIn(Battle battle, Viewport viewport) {
        List<Unit> units = new ArrayList<>();
        int left = Math.max(0, viewport.x / TILE_PIXELS - 1);
        int right = Math.min(Grid.COLUMNS - 1, (viewport.x + viewport.width) / TILE_PIXELS + 1);
        int bottom = Math.min(Grid.ROWS - 1, (viewport.y + viewport.height) / TILE_PIXELS + 1);
        for (int row = Math.max(0, viewport.y / TILE_PIXELS - 1); row <= bottom; row++) {
            for (int tile = row * Grid.COLUMNS + left, last = tile + right - left; tile <= last; tile++) {
                for (int id = battle.firstOnTile[tile]; id != Unit.NOBODY; id = battle.nextOnTile[id])
                    units.add(battle.units[id]);
            }
        }
        return units;
    }

    /** In a crowd the patches run together, so that each side is one shape and the front is a line. */
    private static void drawPatch(Screen screen, Unit unit, boolean selected) {
        int colour = selected ? Art.SELECTED_PATCH : unit.side == Army.BLUE ? Art.BLUE_PATCH : Art.RED_PATCH;
        screen.fillEllipse(unit.x / PIXEL - 8, unit.y / PIXEL - 5, 17, 13, colour);
    }

    private void drawUnit(Screen screen, int tick, Unit unit) {
        int frame = unit.dx == 0 && unit.dy == 0 ? 0 : (tick + 3 * unit.slot) / 8 % 2;
        int recoil = unit.sinceShot() >= 3 && tick - unit.lastHit >= FLASH_TIME ? 0 : unit.facesLeft ? 1 : -1;
        boolean second = unit.side == Army.BLUE && unit.commander == 1;
        boolean drab = !unit.commanded();
        if (second || drab) {
            // The second commander's are green, and those whom the chain of command does not reach turn drab.
            screen.remap(Palette.CYAN, drab ? Palette.GREY : Palette.WHITE);
            screen.remap(Palette.BLUE, !drab ? Art.ALLY : second ? Palette.FOREST : Palette.SLATE);
            screen.remap(Palette.RED, Palette.BROWN);
            screen.remap(Palette.ORANGE, Palette.GREY);
        }
        screen.sprite(
                art.unit(unit.side, unit.kind, frame),
                unit.x / PIXEL - 5 + recoil,
                unit.y / PIXEL - 5,
                unit.facesLeft,
                false);
        if (second || drab) screen.resetRemap();
        if (unit.panic > 0) screen.sprite(art.get("panic"), unit.x / PIXEL - 1, unit.y / PIXEL - 11);
    }

    /** A banner has the size of the squad and its officer's health. Two that would overlap each lean half of the way. */
    private static void drawBanner(Screen screen, Battle battle, Unit officer, List<Unit> officers) {
        int x = officer.x / PIXEL;
        int y = officer.y / PIXEL;
        for (Unit other : officers) {
            int apart = officer.x / PIXEL - other.x / PIXEL;
            if (Math.abs(apart) >= 14 || Math.abs(y - other.y / PIXEL) >= 11) continue;
            x += Integer.signum(apart != 0 ? apart : officer.id - other.id) * ((15 - Math.abs(apart)) / 2);
        }
        boolean blue = officer.side == Army.BLUE;
        screen.fillRect(x - 7, y - 17, 15, 12, Palette.BLACK);
        screen.fillRect(x - 6, y - 16, 13, 8, !blue ? Palette.RED : officer.commander == 0 ? Palette.BLUE : Art.ALLY);
        screen.centredText("" + battle.armies[officer.side].followers[officer.slot], x, y - 16, Palette.WHITE);
        gauge(screen, x - 6, y - 8, 13, officer.health, officer.kind.health, Palette.GREEN);
    }

    private void drawHq(Screen screen, Battle battle, Unit hq, int x, int y) {
        int shake = battle.tick - hq.lastHit < FLASH_TIME ? 1 : 0;
        Art.centre(screen, art.unit(hq.side, hq.kind, hq.alive() ? battle.tick / 30 % 2 : 2), x + shake, y - 3);
        if (hq.alive() && hq.health < hq.kind.health)
            gauge(screen, x - 9, y + 8, 18, hq.health, hq.kind.health, Art.colourOf(hq.side));
        for (int i = 0; i < 4 && !hq.alive(); i++) {
            int beat = battle.tick + 8 * i;
            int blast = beat / 32 * 4 + i;
            screen.sprite(art.blast.get(beat / 8 % 4), x - 13 + blast * 7 % 18, y - 11 + blast * 5 % 12);
        }
    }

    private void drawCrystal(Screen screen, Battle battle, int site, int x, int y) {
        int owner = battle.owner[site];
        int colour = owner == Army.NEITHER ? Art.PALE_STONE : owner == Army.BLUE ? Palette.BLUE : Palette.RED;
        screen.circle(x, y, Terrain.SITE_RADIUS / PIXEL - 2, colour);
        screen.sprite(art.crystal(owner, battle.tick / 12 % 8 == 0), x - 5, y - 7);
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

    private void drawWreck(Screen screen, Unit unit) {
        int frame = (Unit.WRECK_TIME - unit.wreck) * art.blast.size() / Unit.WRECK_TIME;
        screen.sprite(art.blast.get(frame), unit.x / PIXEL - 4, unit.y / PIXEL - 5);
    }

    private static void gauge(Screen screen, int x, int y, int width, int value, int most, int colour) {
        screen.fillRect(x, y, width, 2, Palette.BLACK);
        screen.fillRect(x, y, (value * width + most - 1) / most, 2, colour);
    }
}
