package vblank.games.skirmish.view;

import static vblank.games.skirmish.rules.Grid.PIXEL;
import static vblank.games.skirmish.rules.Grid.TILE_PIXELS;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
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
    private static final int GAUGE_TIME = 90;

    private static final int FLASH_TIME = 3;

    private final GroundView ground;
    private final Camera camera;

    public BattleView(Terrain terrain, Camera camera) {
        this.ground = new GroundView(terrain);
        this.camera = camera;
    }

    public void draw(Screen screen, Battle battle, Squad selected) {
        camera.enter(screen);
        ground.draw(screen, battle.blue().sight);
        for (int site = Terrain.FIRST_CRYSTAL; site < battle.owner.length; site++) drawRing(screen, battle, site);
        for (Army army : battle.armies) drawHq(screen, battle, army.hq(), selected);
        drawUnits(screen, battle, selected);
        for (int site = Terrain.FIRST_CRYSTAL; site < battle.owner.length; site++) drawCrystal(screen, battle, site);
        for (Unit unit : battle.units) {
            if (unit.health == 0 && unit.wreck == 0) continue;
            if (!camera.shows(unit.x / PIXEL, unit.y / PIXEL, 16)
                    || !battle.blue().sees(unit)) continue;
            if (unit.health == 0) drawWreck(screen, unit);
            else if (unit.sinceShot() < Unit.FLIGHT) drawShot(screen, unit, battle.units[unit.target]);
        }
        if (!selected.isEmpty()) OrderView.drawGoals(screen, battle, selected);
        OrderView.drawSignals(screen, battle);
        Camera.leave(screen);
    }

    /** Goes by the page's index of tiles, which skips those out of view and puts the nearer in front. */
    private void drawUnits(Screen screen, Battle battle, Squad selected) {
        int left = Math.max(0, camera.x / TILE_PIXELS - 1);
        int right = Math.min(Grid.COLUMNS - 1, (camera.x + Screen.WIDTH) / TILE_PIXELS + 1);
        int bottom = Math.min(Grid.ROWS - 1, (camera.y + camera.height) / TILE_PIXELS + 1);
        for (int row = Math.max(0, camera.y / TILE_PIXELS - 1); row <= bottom; row++) {
            for (int tile = row * Grid.COLUMNS + left, last = tile + right - left; tile <= last; tile++) {
                for (int id = battle.firstOnTile[tile]; id != Unit.NOBODY; id = battle.nextOnTile[id]) {
                    Unit unit = battle.units[id];
                    if (battle.blue().sees(unit)) drawUnit(screen, battle.tick, unit, selected);
                }
            }
        }
    }

    private static void drawUnit(Screen screen, int tick, Unit unit, Squad selected) {
        boolean chosen = unit.side == Army.BLUE && selected.has(unit.slot);
        UnitSprites look = UnitArt.of(unit.side, unit.kind);
        int frame = unit.dx == 0 && unit.dy == 0 ? 0 : (tick + 3 * unit.slot) / 8 % 2;
        Sprite sprite =
                tick - unit.lastHit < FLASH_TIME ? look.flash() : chosen ? look.chosen(frame) : look.plain(frame);
        int x = unit.x / PIXEL;
        int y = unit.y / PIXEL;
        int recoil = unit.sinceShot() >= 3 ? 0 : unit.facesLeft ? 1 : -1;
        screen.sprite(sprite, x - look.halfWidth + recoil, y - look.halfHeight, unit.facesLeft, false);
        if (tick - unit.lastHit < GAUGE_TIME) {
            gauge(screen, x - 3, y - 6, 6, unit.health, unit.kind.health, Art.colourOf(unit.side));
        }
        if (unit.side != Army.BLUE || unit.power == Unit.FULL_POWER) return;
        if (unit.power <= UnitUpdate.LOW_POWER && tick / 20 % 2 == 0) screen.sprite(Art.BOLT, x - 2, y - 11);
        if (chosen)
            gauge(
                    screen,
                    x - look.halfWidth + 1,
                    y + sprite.height() - look.halfHeight - 1,
                    sprite.width() - 2,
                    unit.power,
                    Unit.FULL_POWER,
                    Palette.YELLOW);
    }

    private static void drawHq(Screen screen, Battle battle, Unit hq, Squad selected) {
        int x = battle.terrain.siteX(hq.side) / PIXEL;
        int y = battle.terrain.siteY(hq.side) / PIXEL;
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
        Sprite sprite = hq.side == Army.BLUE && selected.has(0) ? look.chosen(frame) : look.plain(frame);
        screen.sprite(sprite, x - look.halfWidth + shake, y - look.halfHeight - 3);
        if (hq.health < UnitType.HQ.health)
            gauge(screen, x - 9, y + 8, 18, hq.health, UnitType.HQ.health, Art.colourOf(hq.side));
    }

    private void drawRing(Screen screen, Battle battle, int site) {
        int x = battle.terrain.siteX(site) / PIXEL;
        int y = battle.terrain.siteY(site) / PIXEL;
        int owner = battle.owner[site];
        int colour = owner == Army.NEITHER ? GroundArt.PALE_STONE : owner == Army.BLUE ? Palette.BLUE : Palette.RED;
        if (camera.shows(x, y, 20)) screen.circle(x, y, Terrain.SITE_RADIUS / PIXEL - 2, colour);
    }

    private static void drawCrystal(Screen screen, Battle battle, int site) {
        int x = battle.terrain.siteX(site) / PIXEL;
        int y = battle.terrain.siteY(site) / PIXEL;
        screen.sprite(Art.crystal(battle.owner[site], battle.tick / 12 % 8 == 0), x - 5, y - 7);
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
