import java.util.ArrayList;
import java.util.List;
import vblank.api.*;

/** Breakout in one file. Play it with: vblank play Breakout.java */
public class Breakout implements Cartridge {
    /** A letter is a brick of that colour, and # is silver, which takes two hits. After the last, they come round again. */
    static final String[] LEVELS = {
        """
        rrrrrrrrrrr
        ooooooooooo
        yyyyyyyyyyy
        ggggggggggg
        """,
        """
        .....#.....
        ....ppp....
        ...rrrrr...
        ..ooooooo..
        .yyyyyyyyy.
        ggg#ggg#ggg
        """,
        """
        ..rr...rr..
        .rppr.rppr.
        .rppprpppr.
        .rpp###ppr.
        ..rpppppr..
        ...rpppr...
        ....rrr....
        """,
        """
        b.b.b.b.b.b
        bbbbbbbbbbb
        c#ccc#ccc#c
        c.yyy.yyy.c
        c.yoy.yoy.c
        ###.###.###
        """,
        """
        ###########
        #r.o.y.o.r#
        #.g.c.c.g.#
        #b.p.#.p.b#
        #.g.c.c.g.#
        #r.o.y.o.r#
        ####...####
        """
    };

    static final String LETTERS = "roygbcp#";
    static final int[] COLOURS = {
        Palette.RED, Palette.ORANGE, Palette.YELLOW, Palette.GREEN, Palette.BLUE, Palette.CYAN, Palette.PINK, Palette.GREY
    };
    static final int SILVER = 7;
    static final int CRACKED = 8;
    static final List<Sprite> BRICKS = brickSprites();
    static final Sprite BALL = Sprite.art(".77.\n7777\n7776\n.66.");

    // The court, in pixels. Speeds are in pixels an update.
    static final int LEFT = 3, RIGHT = 157, TOP = 12, BRICKS_TOP = 24, PADDLE_Y = 110;
    static final int NORMAL_PADDLE = 26, WIDE_PADDLE = 40, RADIUS = 2, MOST_LIVES = 5;
    static final double PADDLE_SPEED = 2.6, FIRST_SPEED = 1.2, TOP_SPEED = 2.4;

    static final Sound WALL = Sound.triangle("G4").length(0.05).fadeOut();
    static final Sound BAT = Sound.pulse("C4").length(0.07).fadeOut();
    static final Sound SMASH = Sound.pulse("C5").duty(0.25).length(0.1).fadeOut();
    static final Sound CLANG = Sound.noise(4000).length(0.08).fadeOut();
    static final Sound PRIZE = Sound.triangle("C5").slideTo("C7").length(0.25);
    static final Sound MISS = Sound.saw("A3").slideTo("A1").length(0.6).fadeOut();
    static final Tune FANFARE = Tune.once("tempo 200\npulse: C5 E5 G5 C6 - G5 C6 - -\ntriangle: C3 - - E3 - G3 C4 - -");
    static final Tune LAMENT = Tune.once("tempo 110\npulse: G4 Eb4 D4 C4 - -\ntriangle: C3 - G2 C2 - -");

    enum State { TITLE, SERVE, PLAY, PAUSED, CLEARED, OVER }

    /** What a falling capsule gives. */
    enum Gift { WIDE, BALLS, LIFE }

    /** A ball, a capsule or a chip of brick: where its middle is, and where it is going. */
    static class Mover {
        double x, y, dx, dy;
        int colour;
        Gift gift;

        Mover(double x, double y, double dx, double dy) {
            this.x = x;
            this.y = y;
            this.dx = dx;
            this.dy = dy;
        }
    }

    final List<Mover> balls = new ArrayList<>();
    final List<Mover> capsules = new ArrayList<>();
    final List<Mover> chips = new ArrayList<>();
    Console console;
    TileMap wall;
    State state = State.TITLE;
    double paddleX = 80, speed;
    int paddleWidth, level, lives, score, best, bricksLeft, streak, ticks, lastMouseX;
    boolean newBest;

    @Override
    public void boot(Console console) {
        this.console = console;
        best = console.memory().peekInt(Memory.SAVE);
        buildWall();
    }

    @Override
    public void update(Console console) {
        Input input = console.input();
        boolean start = input.pressed(Button.START);
        boolean fire = input.pressed(Button.A) || input.pressed(MouseButton.LEFT);
        ticks++;
        switch (state) {
            case TITLE -> {
                if (start || fire) newGame();
            }
            case SERVE -> {
                movePaddle(input);
                balls.get(0).x = paddleX;
                if (start || fire) enter(State.PLAY);
            }
            case PLAY -> {
                if (start) enter(State.PAUSED);
                else play(input);
            }
            case PAUSED -> {
                if (start || fire) enter(State.PLAY);
            }
            case CLEARED -> {
                if (ticks > 100) {
                    level++;
                    buildWall();
                    serve();
                }
            }
            case OVER -> {
                if (ticks > 40 && (start || fire)) newGame();
            }
        }
        lastMouseX = input.mouseX();
        if (state != State.PAUSED) moveChips();
    }

    void enter(State next) {
        state = next;
        ticks = 0;
    }

    void newGame() {
        level = 0;
        score = 0;
        lives = 3;
        newBest = false;
        buildWall();
        serve();
    }

    void buildWall() {
        String plan = LEVELS[level % LEVELS.length];
        wall = TileMap.art(BRICKS, plan, LETTERS);
        bricksLeft = (int) plan.chars().filter(letter -> LETTERS.indexOf(letter) >= 0).count();
    }

    void serve() {
        speed = Math.min(TOP_SPEED, FIRST_SPEED + 0.05 * level);
        paddleWidth = NORMAL_PADDLE;
        streak = 0;
        capsules.clear();
        balls.clear();
        balls.add(aim(new Mover(paddleX, PADDLE_Y - RADIUS, 0, 0), console.random().nextBoolean() ? 0.5 : -0.5));
        enter(State.SERVE);
    }

    /** Sends a ball upwards, at an angle in radians from straight up. Its dx and dy are a direction, of length 1. */
    static Mover aim(Mover ball, double angle) {
        ball.dx = Math.sin(angle);
        ball.dy = -Math.cos(angle);
        return ball;
    }

    void play(Input input) {
        movePaddle(input);
        // Three short steps, so that a fast ball cannot jump the corner of a brick.
        for (int step = 0; step < 3; step++) {
            for (Mover ball : balls) moveBall(ball, speed / 3);
        }
        balls.removeIf(ball -> ball.y > Screen.HEIGHT + RADIUS);
        moveCapsules();
        if (bricksLeft == 0) {
            addScore(100 * lives);
            balls.clear();
            capsules.clear();
            console.audio().music(FANFARE);
            enter(State.CLEARED);
        } else if (balls.isEmpty() && --lives > 0) {
            console.audio().play(MISS);
            serve();
        } else if (balls.isEmpty()) {
            capsules.clear();
            console.audio().music(LAMENT);
            enter(State.OVER);
        }
    }

    void movePaddle(Input input) {
        if (input.mouseX() != lastMouseX) paddleX = input.mouseX();
        if (input.held(Button.LEFT)) paddleX -= PADDLE_SPEED;
        if (input.held(Button.RIGHT)) paddleX += PADDLE_SPEED;
        paddleX = Math.max(LEFT + paddleWidth / 2, Math.min(RIGHT - paddleWidth / 2, paddleX));
    }

    /** Tries across and down separately: whichever is blocked is the one to reverse. */
    void moveBall(Mover ball, double distance) {
        double x = ball.x + ball.dx * distance;
        if (strike(x + Math.signum(ball.dx) * RADIUS, ball.y)) ball.dx = -ball.dx;
        else ball.x = x;
        double y = ball.y + ball.dy * distance;
        if (strike(ball.x, y + Math.signum(ball.dy) * RADIUS)) ball.dy = -ball.dy;
        else ball.y = y;

        if (ball.dy > 0 && onPaddle(ball, RADIUS)) {
            // The further from the middle, the flatter the return.
            aim(ball, 1.1 * (ball.x - paddleX) / (paddleWidth / 2 + RADIUS));
            streak = 0;
            console.audio().play(BAT);
        }
    }

    boolean onPaddle(Mover mover, int reach) {
        return Math.abs(mover.x - paddleX) <= paddleWidth / 2 + reach
                && mover.y >= PADDLE_Y - RADIUS
                && mover.y <= PADDLE_Y + 3;
    }

    /** Hits whatever is at a point, and says whether anything was. */
    boolean strike(double x, double y) {
        if (x < LEFT || x >= RIGHT || y < TOP) {
            console.audio().play(WALL);
            return true;
        }
        int column = (int) Math.floor((x - LEFT) / wall.tileWidth());
        int row = (int) Math.floor((y - BRICKS_TOP) / wall.tileHeight());
        int brick = wall.get(column, row);
        if (brick == SILVER) {
            wall.set(column, row, CRACKED);
            console.audio().play(CLANG);
        } else if (brick != TileMap.EMPTY) {
            wall.set(column, row, TileMap.EMPTY);
            smash(x, y, COLOURS[Math.min(brick, SILVER)]);
        }
        return brick != TileMap.EMPTY;
    }

    /** Each brick since the ball left the paddle is worth more, and sounds higher. */
    void smash(double x, double y, int colour) {
        bricksLeft--;
        console.audio().play(SMASH.transpose(2 * streak));
        streak = Math.min(streak + 1, 8);
        addScore(10 * streak);
        speed = Math.min(TOP_SPEED, speed + 0.015);
        var random = console.random();
        for (int i = 0; i < 7; i++) {
            Mover chip = new Mover(x, y, random.nextDouble(-1, 1), random.nextDouble(-1.2, 0.4));
            chip.colour = colour;
            chips.add(chip);
        }
        if (random.nextInt(8) == 0) {
            Mover capsule = new Mover(Math.max(LEFT + 6, Math.min(RIGHT - 6, x)), y, 0, 0.6);
            capsule.gift = random.nextInt(7) == 0 ? Gift.LIFE : random.nextBoolean() ? Gift.WIDE : Gift.BALLS;
            capsules.add(capsule);
        }
    }

    void addScore(int points) {
        score += points;
        if (score > best) {
            best = score;
            newBest = true;
            console.memory().pokeInt(Memory.SAVE, best);
        }
    }

    void moveCapsules() {
        for (Mover capsule : capsules) {
            capsule.y += capsule.dy;
            if (!onPaddle(capsule, 5)) continue;
            console.audio().play(PRIZE);
            switch (capsule.gift) {
                case WIDE -> paddleWidth = WIDE_PADDLE;
                case LIFE -> lives = Math.min(MOST_LIVES, lives + 1);
                case BALLS -> {
                    balls.add(aim(new Mover(paddleX, PADDLE_Y - RADIUS, 0, 0), -0.6));
                    balls.add(aim(new Mover(paddleX, PADDLE_Y - RADIUS, 0, 0), 0.6));
                }
            }
        }
        capsules.removeIf(capsule -> onPaddle(capsule, 5) || capsule.y > Screen.HEIGHT + 4);
    }

    void moveChips() {
        for (Mover chip : chips) {
            chip.dy += 0.09;
            chip.x += chip.dx;
            chip.y += chip.dy;
        }
        chips.removeIf(chip -> chip.y > Screen.HEIGHT);
    }

    @Override
    public void draw(Screen screen) {
        screen.clear(Palette.NAVY);
        screen.map(wall, LEFT, BRICKS_TOP);
        for (Mover chip : chips) screen.fillRect((int) chip.x, (int) chip.y, 2, 1, chip.colour);
        for (Mover capsule : capsules) drawCapsule(screen, capsule);
        for (Mover ball : balls) screen.sprite(BALL, (int) ball.x - RADIUS, (int) ball.y - RADIUS);
        if (state != State.TITLE) drawPaddle(screen);
        drawFrame(screen);
        switch (state) {
            case TITLE -> banner(screen, "BREAKOUT", "Arrows or the mouse steer\nZ or a click starts");
            case SERVE -> screen.centredText("Level " + (level + 1) + "\nZ or a click serves", 80, 78, Palette.GREY);
            case PAUSED -> banner(screen, "PAUSED", "Enter carries on");
            case CLEARED -> banner(screen, "CLEARED!", "Bonus " + 100 * lives);
            case OVER -> banner(screen, "GAME OVER", (newBest ? "A new best!\n" : "") + "Z plays again");
            case PLAY -> {}
        }
    }

    void drawFrame(Screen screen) {
        screen.fillRect(0, 0, Screen.WIDTH, TOP - 2, Palette.BLACK);
        screen.fillRect(0, TOP - 2, Screen.WIDTH, 2, Palette.SLATE);
        screen.fillRect(0, TOP, LEFT, Screen.HEIGHT, Palette.SLATE);
        screen.fillRect(RIGHT, TOP, LEFT, Screen.HEIGHT, Palette.SLATE);
        screen.text("" + score, LEFT, 1, Palette.WHITE);
        screen.centredText("♥".repeat(lives), 80, 1, Palette.RED);
        screen.text("Best " + best, RIGHT - screen.textWidth("Best " + best), 1, newBest ? Palette.YELLOW : Palette.GREY);
    }

    void drawPaddle(Screen screen) {
        int left = (int) paddleX - paddleWidth / 2;
        screen.fillRect(left, PADDLE_Y + 1, paddleWidth, 2, Palette.RED);
        screen.fillRect(left + 1, PADDLE_Y, paddleWidth - 2, 4, Palette.RED);
        screen.fillRect(left + 4, PADDLE_Y, paddleWidth - 8, 2, Palette.WHITE);
        screen.fillRect(left + 4, PADDLE_Y + 2, paddleWidth - 8, 2, Palette.GREY);
    }

    static void drawCapsule(Screen screen, Mover capsule) {
        int x = (int) capsule.x, y = (int) capsule.y, kind = capsule.gift.ordinal();
        screen.fillCircle(x, y, 5, new int[] {Palette.BLUE, Palette.FOREST, Palette.RED}[kind]);
        screen.centredText(List.of("W", "3", "♥").get(kind), x, y - 4, Palette.WHITE);
    }

    static void banner(Screen screen, String headline, String below) {
        screen.centredText(headline, 81, 67, Palette.PURPLE, 2);
        screen.centredText(headline, 80, 66, Palette.YELLOW, 2);
        screen.centredText(below, 80, 88, Palette.WHITE);
    }

    /** One sprite for each colour, and then the cracked silver one. */
    static List<Sprite> brickSprites() {
        String whole = """
                .++xxxxxxxxx..
                +xxxxxxxxxxxx.
                xxxxxxxxxxxxx.
                xxxxxxxxxxxxx.
                .xxxxxxxxxxx..
                ..............
                """;
        String cracked = """
                .++xxx.xxxxx..
                +xxxx.xxxx.xx.
                xxxxxx..x.xxx.
                xx.xxxxx.xxxx.
                .xx.xxx.xxxx..
                ..............
                """;
        List<Sprite> sprites = new ArrayList<>();
        for (int colour : COLOURS) sprites.add(Sprite.art(whole, "x+", colour, Palette.WHITE));
        sprites.add(Sprite.art(cracked, "x+", Palette.GREY, Palette.WHITE));
        return sprites;
    }
}
