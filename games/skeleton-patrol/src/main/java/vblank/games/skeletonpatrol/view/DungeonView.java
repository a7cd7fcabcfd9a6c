package vblank.games.skeletonpatrol.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import vblank.api.Assets;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skeletonpatrol.rules.Actor;
import vblank.games.skeletonpatrol.rules.Bolt;
import vblank.games.skeletonpatrol.rules.Current;
import vblank.games.skeletonpatrol.rules.Dungeon;
import vblank.games.skeletonpatrol.rules.Exit;
import vblank.games.skeletonpatrol.rules.Fire;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Maze;
import vblank.games.skeletonpatrol.rules.Spikes;
import vblank.games.skeletonpatrol.rules.Torch;
import vblank.kit.Motion;
import vblank.kit.Rect;
import vblank.parts.Transition;

/** Draws a dungeon as seen from above the heroes: scenery, light, actors from back to front, then effects. */
public final class DungeonView {
    /** How far outside the screen an actor can be and still show, or shed light on it. */
    private static final int MARGIN = 30;

    /** How many times as fast as the floor the chains pass, and the pixels from one to the next. */
    private static final int NEARNESS = 6;

    private static final int CHAIN_GAP = 240;

    private final Dungeon dungeon;
    private final Scenery scenery;
    private final Figures figures;
    private final Effects effects;
    private final int top;

    /** A view that keeps the top of the dungeon below this row of the screen. */
    public DungeonView(Assets assets, Art art, Dungeon dungeon, int theme, Effects effects, int top) {
        this.dungeon = dungeon;
        this.scenery = new Scenery(assets, dungeon.maze(), theme);
        this.figures = new Figures(art);
        this.effects = effects;
        this.top = top;
    }

    /** Covers the page, this fraction of the way through the last update. */
    public void draw(Screen screen, double blend, Transition iris) {
        int left = cameraX(blend) + effects.shake.x();
        int up = cameraY(blend);
        List<Actor> visible = visible(left, up);
        screen.camera(left, up);
        scenery.drawInShadow(screen);
        for (int level = Scenery.HALF_LIT; level <= Scenery.LIT; level++) {
            for (Actor actor : visible) {
                int radius = level == Scenery.LIT ? glow(actor) * 5 / 8 : glow(actor);
                if (radius == 0) continue;
                scenery.light(screen, level, round(actor.x(blend)), round(actor.y(blend)), radius);
            }
        }
        for (Actor actor : visible) Warnings.draw(screen, actor, round(actor.x(blend)), round(actor.y(blend)));
        for (Actor actor : visible) figures.draw(screen, actor, round(actor.x(blend)), round(actor.y(blend)));
        effects.particles.draw(screen, blend);
        screen.camera(0, 0);
        drawChain(screen, blend, up);
        iris.focus(focusX(blend) - left, focusY(blend) - up - 3);
        iris.draw(screen);
    }

    /** Chains hang close to the eye, so they pass quickly. With vsync off, they are where a tear is easiest to see. */
    private void drawChain(Screen screen, double blend, int up) {
        // Half an update ahead of the floor, whose own step reaches the screen too near its edge to show a tear.
        int left = cameraX(0) + round((cameraX(1) - cameraX(0)) * (blend + 0.5));
        int x = Math.floorMod(-NEARNESS * left - 40, CHAIN_GAP) - 10;
        for (int y = -Math.floorMod(NEARNESS * up, 14); y < Screen.HEIGHT; y += 14) {
            screen.rect(x - 1, y - 1, 7, 11, Palette.BLACK);
            screen.rect(x, y, 5, 9, Palette.GREY);
            screen.fillRect(x + 1, y + 7, 3, 9, Palette.BLACK);
            screen.fillRect(x + 2, y + 7, 1, 9, Palette.GREY);
        }
    }

    /** Draws a chart of the floor centred on a point, with the hero, the doors, the keys and the way out. */
    public void drawChart(Screen screen, int centreX, int centreY) {
        Sprite chart = scenery.chart();
        int left = centreX - chart.width();
        int up = centreY - chart.height();
        screen.sprite(chart, left, up, false, false, 0, 2);
        for (Actor actor : dungeon.world().all(Actor.class)) {
            int x = left + (int) (2 * actor.x() / Maze.CELL);
            int y = up + (int) (2 * actor.y() / Maze.CELL);
            figures.drawOnChart(screen, actor, x, y);
        }
    }

    /** The hero's column, or the one midway between two heroes. */
    private int focusX(double blend) {
        return round((dungeon.hero().x(blend) + lastHero().x(blend)) / 2);
    }

    private int focusY(double blend) {
        return round((dungeon.hero().y(blend) + lastHero().y(blend)) / 2);
    }

    private Hero lastHero() {
        return dungeon.heroes().get(dungeon.heroes().size() - 1);
    }

    /** The camera is tied to the hero's blended, rounded place, so it glides when she does and she never shivers. */
    private int cameraX(double blend) {
        int most = dungeon.maze().columns() * Maze.CELL - Screen.WIDTH;
        return Motion.clamp(focusX(blend) - Screen.WIDTH / 2, 0, most);
    }

    private int cameraY(double blend) {
        int most = dungeon.maze().rows() * Maze.CELL - Screen.HEIGHT + top;
        return Motion.clamp(focusY(blend) - (Screen.HEIGHT + top) / 2, -top, most);
    }

    private List<Actor> visible(int left, int up) {
        Rect view = new Rect(left, up, Screen.WIDTH, Screen.HEIGHT).grown(MARGIN);
        List<Actor> visible = new ArrayList<>();
        for (Actor actor : dungeon.world().all(Actor.class)) {
            if (view.contains(actor.x(), actor.y())) visible.add(actor);
        }
        visible.sort(Comparator.comparingDouble(DungeonView::depth));
        return visible;
    }

    /** What lies flat is drawn before all that stands on it. */
    private static double depth(Actor actor) {
        return actor instanceof Spikes || actor instanceof Exit || actor instanceof Current ? 0 : actor.y();
    }

    /** The radius of the light that an actor sheds. */
    private int glow(Actor actor) {
        if (actor instanceof Hero) return dungeon.heroes().size() == 1 ? 48 : 38;
        if (actor instanceof Torch torch) return 26 + torch.flame();
        if (actor instanceof Exit) return 24;
        if (actor instanceof Fire fire) return fire.hasErupted() ? 28 : 0;
        return actor instanceof Bolt ? 13 : 0;
    }

    private static int round(double place) {
        return (int) Math.round(place);
    }
}
