package vblank.games.skeletonpatrol.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.skeletonpatrol.rules.Actor;
import vblank.games.skeletonpatrol.rules.Bat;
import vblank.games.skeletonpatrol.rules.Bellows;
import vblank.games.skeletonpatrol.rules.Bolt;
import vblank.games.skeletonpatrol.rules.Chest;
import vblank.games.skeletonpatrol.rules.Current;
import vblank.games.skeletonpatrol.rules.Door;
import vblank.games.skeletonpatrol.rules.Enemy;
import vblank.games.skeletonpatrol.rules.Exit;
import vblank.games.skeletonpatrol.rules.Facing;
import vblank.games.skeletonpatrol.rules.Fire;
import vblank.games.skeletonpatrol.rules.Guard;
import vblank.games.skeletonpatrol.rules.Hero;
import vblank.games.skeletonpatrol.rules.Keg;
import vblank.games.skeletonpatrol.rules.King;
import vblank.games.skeletonpatrol.rules.Loot;
import vblank.games.skeletonpatrol.rules.Maze;
import vblank.games.skeletonpatrol.rules.Pot;
import vblank.games.skeletonpatrol.rules.Restless;
import vblank.games.skeletonpatrol.rules.Skeleton;
import vblank.games.skeletonpatrol.rules.Spikes;
import vblank.games.skeletonpatrol.rules.Statue;
import vblank.games.skeletonpatrol.rules.Sword;
import vblank.games.skeletonpatrol.rules.Torch;
import vblank.games.skeletonpatrol.rules.Warlock;

/** Picks the sprite and the pose for each actor, and stands it on the floor. */
final class Figures {
    /** How far below an actor's place its feet are drawn. */
    private static final int FEET = 5;

    private final Art art;

    Figures(Art art) {
        this.art = art;
    }

    void draw(Screen screen, Actor actor, int x, int y) {
        if (actor instanceof Hero hero) hero(screen, hero, x, y);
        else if (actor instanceof Enemy enemy) enemy(screen, enemy, x, y);
        else if (actor instanceof Loot loot) loot(screen, loot, x, y);
        else if (actor instanceof Sword sword) sword(screen, sword, x, y);
        else if (actor instanceof Bolt bolt) bolt(screen, bolt, x, y);
        else furniture(screen, actor, x, y);
    }

    void drawOnChart(Screen screen, Actor actor, int x, int y) {
        boolean key = actor instanceof Loot loot && loot.kind() == Loot.Kind.KEY;
        boolean keeper = actor instanceof Enemy enemy && enemy.kind() == Enemy.Kind.CAPTAIN;
        if (key || keeper) centre(screen, art.get("key"), x, y);
        else if (actor instanceof Door) screen.fillRect(x - 2, y - 1, 4, 2, Palette.YELLOW);
        else if (actor instanceof King) centre(screen, art.get("skull"), x, y);
        else if (actor instanceof Exit) centre(screen, art.get("arrow"), x, y);
        else if (actor instanceof Hero hero) centre(screen, dressed(art.get("hood"), hero), x, y);
    }

    private void hero(Screen screen, Hero hero, int x, int y) {
        if (hero.fate() == Hero.Fate.FALLEN) {
            stand(screen, dressed(art.get("hero-fallen"), hero), x, y, false);
            if (hero.revived() > 0) bar(screen, x, y - 9, hero.revived(), Palette.GREEN);
            return;
        }
        String name = switch (hero.facing()) {
            case UP -> "hero-up";
            case DOWN -> "hero-down";
            case LEFT, RIGHT -> "hero-side";
        };
        Sprite sprite = dressed(art.get(name, hero.isWalking() ? hero.age() * 10 : 0), hero);
        if (hero.isDashing()) sprite = sprite.silhouette(Palette.PEACH);
        else if (hero.isRecovering() && blinks(hero)) sprite = sprite.recoloured(Palette.BLACK, Palette.WHITE);
        centre(screen, art.get("shadow"), x, y + 4);
        stand(screen, sprite, x, y, hero.facing() == Facing.LEFT);
        if (hero.isJarred()) centre(screen, art.get("jarred", hero.age() * 10), x, y - 12);
    }

    /** The second hero wears cyan where the first wears red. */
    static Sprite dressed(Sprite sprite, Hero hero) {
        if (!hero.isSecond()) return sprite;
        return sprite.recoloured(Palette.RED, Palette.CYAN).recoloured(Palette.PINK, Palette.WHITE);
    }

    private void enemy(Screen screen, Enemy enemy, int x, int y) {
        if (enemy instanceof Restless restless && restless.lyingFor() > 0) {
            stand(screen, art.get("bones"), restless.lyingFor() < 1 && blinks(enemy) ? x + 1 : x, y, false);
            return;
        }
        double stride = enemy instanceof Skeleton ? (x + y) / 4.0 : enemy.age() * 4;
        Sprite sprite = switch (enemy.kind()) {
            case SKELETON -> art.get("skeleton", stride);
            case RESTLESS -> art.get("skeleton", stride).recoloured(Palette.WHITE, Palette.GREEN);
            case GUARD -> art.get("guard", stride);
            case CAPTAIN -> art.get("captain", stride);
            case WARLOCK -> art.get("warlock", stride);
            case BAT -> art.get("bat", enemy.age() * 12 + x / 8.0);
            case KING -> kingPose((King) enemy);
        };
        centre(screen, art.get("shadow"), x, y + 4);
        int lift = enemy instanceof Bat ? 5 : 0;
        int shiver = enemy.isStaggered() && blinks(enemy) ? 1 : 0;
        if (shiver > 0) sprite = sprite.silhouette(Palette.WHITE);
        if (enemy instanceof Bat bat && bat.isPoised() && blinks(bat)) sprite = sprite.silhouette(Palette.YELLOW);
        stand(screen, sprite, x + shiver, y - lift, enemy.looksLeft());

        if (enemy instanceof Guard guard) arms(screen, guard, x, y);
        if (enemy instanceof King king && king.mood() == King.Mood.DAZED) stars(screen, king, x, y - 21);
        if (enemy instanceof Warlock warlock && warlock.charge() > 0.65) {
            centre(screen, art.get("spark", enemy.age() * 15), x + (enemy.looksLeft() ? -5 : 4), y - 8);
        }
    }

    /** A guard's shield and blade, and what is over its head. */
    private void arms(Screen screen, Guard guard, int x, int y) {
        double across = StrictMath.cos(guard.aim());
        double down = StrictMath.sin(guard.aim());
        switch (guard.mood()) {
            case DAZED -> stars(screen, guard, x, y - 14);
            case HEAVING -> screen.fillRect(x - 1, y - 23, 2, 12, blinks(guard) ? Palette.RED : Palette.WHITE);
            case STARTLED -> centre(screen, art.get("alarm"), x, y - 17);
            default -> {
                if (guard.kind() == Enemy.Kind.CAPTAIN) centre(screen, art.get("key"), x, y - 16);
            }
        }
        if (guard.mood() != Guard.Mood.DAZED) {
            centre(screen, art.get("shield"), x + (int) (6 * across), y + (int) (4 * down) - 1);
        }
        if (guard.canBeParried()) centre(screen, art.get("glint"), x + (int) (8 * across), y + (int) (6 * down) - 5);
        if (guard.kind() == Enemy.Kind.CAPTAIN && guard.health() < 1)
            bar(screen, x, y + 7, guard.health(), Palette.RED);
    }

    private static void bar(Screen screen, int x, int y, double share, int colour) {
        screen.fillRect(x - 8, y, 16, 3, Palette.BLACK);
        screen.fillRect(x - 7, y + 1, (int) (14 * share), 1, colour);
    }

    private Sprite kingPose(King king) {
        return switch (king.mood()) {
            case ASLEEP -> art.get("king");
            case STALKING -> art.get("king", king.age() * 5);
            case CASTING -> art.get("king").recoloured(Palette.BLACK, blinks(king) ? Palette.CYAN : Palette.BLACK);
            case ROARING -> art.get("king").recoloured(Palette.BLACK, blinks(king) ? Palette.RED : Palette.BLACK);
            case CHARGING -> art.get("king", king.age() * 16);
            case DAZED -> art.get("king-dazed");
        };
    }

    /** Stars circle the head of an enemy who can be hurt. */
    private static void stars(Screen screen, Enemy enemy, int x, int y) {
        for (int star = 0; star < 3; star++) {
            double angle = enemy.age() * 5 + star * 2 * Math.PI / 3;
            int starX = x + (int) (8 * StrictMath.cos(angle));
            screen.fillCircle(starX, y + (int) (3 * StrictMath.sin(angle)), 1, Palette.YELLOW);
        }
    }

    private void loot(Screen screen, Loot loot, int x, int y) {
        if (loot.isFading() && blinks(loot)) return;
        Sprite sprite = switch (loot.kind()) {
            case COIN -> art.get("coin", loot.age() * 7);
            case GEM -> art.get("gem", loot.age() * 3);
            case HEART -> art.get("heart");
            case KEY -> art.get("key");
        };
        int hop = (int) (40 * loot.settled() * (1 - loot.settled()));
        int bob = loot.kind() == Loot.Kind.COIN ? 0 : (int) (loot.age() * 3) % 2;
        centre(screen, sprite, x, y - hop - bob);
    }

    private void sword(Screen screen, Sword sword, int x, int y) {
        Sprite sprite = art.get("sword", Math.min(2, 3 * sword.age() / Sword.SWING_TIME));
        Facing way = sword.way();
        int turns = way.dx != 0 ? 0 : way.dy;
        int left = x + sword.extraReach() * way.dx - sprite.width() / 2;
        int top = y + sword.extraReach() * way.dy - 2 - sprite.height() / 2;
        screen.sprite(sprite, left, top, way == Facing.LEFT, false, turns, 1);
    }

    private void bolt(Screen screen, Bolt bolt, int x, int y) {
        Sprite sprite = art.get(bolt.isLevel() ? "bolt" : "spark", bolt.age() * 15);
        centre(screen, bolt.isParried() ? sprite.recoloured(Palette.CYAN, Palette.ORANGE) : sprite, x, y - 2);
    }

    private void furniture(Screen screen, Actor actor, int x, int y) {
        if (actor instanceof Torch torch) {
            centre(screen, art.get("torch", torch.flame()), x, y - 1);
        } else if (actor instanceof Pot) {
            stand(screen, art.get("pot"), x, y, false);
        } else if (actor instanceof Keg keg) {
            stand(screen, art.get("keg", keg.isRolling() ? keg.age() * 14 : 0), x, y, false);
        } else if (actor instanceof Current current) {
            Sprite water = art.get("current", current.age() * Current.SPEED / 2);
            screen.sprite(
                    water,
                    x - Maze.CELL / 2,
                    y - Maze.CELL / 2,
                    false,
                    false,
                    current.way().quarterTurns(),
                    1);
        } else if (actor instanceof Bellows bellows) {
            stand(screen, art.get("bellows", bellows.charge() < 0.75 ? 0 : 1), x, y, false);
        } else if (actor instanceof Fire fire) {
            if (fire.hasErupted())
                stand(screen, art.get("fire", fire.age() * 14).scaled(2), x, y + 2, false);
        } else if (actor instanceof Spikes spikes) {
            int pose = switch (spikes.stage()) {
                case DOWN -> 0;
                case WARNING -> 1;
                case UP -> 2;
            };
            centre(screen, art.get("spikes", pose), x, y);
        } else if (actor instanceof Statue statue) {
            double pose = statue.charge() < 0.6 ? 0 : statue.charge() < 0.85 ? 1 : 2;
            stand(screen, art.get("statue", pose), x, y + 1, statue.way() == Facing.LEFT);
        } else if (actor instanceof Chest chest) {
            stand(screen, art.get("chest", chest.isOpen() ? 1 : 0), x, y, false);
        } else if (actor instanceof Door door) {
            Sprite gate = art.get("door");
            int gone = (int) (door.risen() * (gate.height() - 1));
            if (gone > 0) gate = gate.region(0, gone, gate.width(), gate.height() - gone);
            screen.sprite(gate, x - Maze.CELL, y - Maze.CELL / 2);
        } else if (actor instanceof Exit) {
            centre(screen, art.get("exit"), x, y);
            centre(screen, art.get("arrow"), x, y - 11 - (int) (actor.age() * 4) % 2);
        }
    }

    private static boolean blinks(Actor actor) {
        return (int) (actor.age() * 12) % 2 == 0;
    }

    private static void stand(Screen screen, Sprite sprite, int x, int y, boolean flip) {
        screen.sprite(sprite, x - sprite.width() / 2, y + FEET - sprite.height(), flip, false);
    }

    private static void centre(Screen screen, Sprite sprite, int x, int y) {
        screen.sprite(sprite, x - sprite.width() / 2, y - sprite.height() / 2);
    }
}
