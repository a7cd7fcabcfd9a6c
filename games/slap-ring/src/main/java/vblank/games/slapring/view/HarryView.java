package vblank.games.slapring.view;

import vblank.api.Palette;
import vblank.api.Screen;
import vblank.api.Sprite;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Prop;
import vblank.games.slapring.rules.Swing;
import vblank.games.slapring.rules.Threat;
import vblank.games.slapring.rules.Verdict;

/** Draws the player: his three moves, and all that can go wrong for him. */
final class HarryView {
    private static final int X = 80;
    private static final int POSE_TICKS = 22;
    private static final int HURT_TICKS = 36;

    /** The hook creeps on for this many beats before it strikes. */
    static final int HOOK_BEATS = 16;

    private HarryView() {}

    static void draw(Screen screen, Stage stage, int feet) {
        screen.fillRect(X - 14, feet - 3, 28, 4, Palette.SLATE);
        screen.fillRect(X - 10, feet - 4, 20, 6, Palette.GREY);
        int yank = stage.show.ending() == Performance.Ending.HOOKED ? Math.max(0, 4 * (stage.sinceEnding - 30)) : 0;
        Verdict verdict = stage.verdictWithin(HURT_TICKS);
        switch (stage.show.ending()) {
            case APPLAUSE -> Actor.draw(screen, Comic.HARRY, Art.GRIN, X, feet, 0, stage.sinceEnding / 20 % 2 * 4);
            case HOOKED -> Actor.draw(screen, Comic.HARRY, Art.SCARED, X + yank, feet, 1, 0);
            case TOOTHLESS -> drawDazed(screen, stage, feet, Math.min(7, stage.sinceEnding / 4));
            case NOT_YET -> {
                boolean movedSince = stage.sincePose < stage.sinceVerdict;
                if (verdict != null && verdict.hurts() && !movedSince) drawHurt(screen, stage, verdict, feet);
                else drawPose(screen, stage, feet);
            }
        }
        if (verdict != null && !verdict.hurts() && verdict.move() == Move.DUCK)
            drawDucked(screen, stage, verdict, feet);
        int tooth = stage.sinceToothLost;
        if (tooth < 50)
            screen.sprite(Art.TOOTH, X + tooth, feet - 14 - tooth * (36 - tooth) / 12, false, false, tooth / 4, 1);
        if (stage.show.beatsLeft() <= HOOK_BEATS && stage.show.ending() != Performance.Ending.APPLAUSE) {
            int x = X - 8 + 5 * stage.show.beatsLeft() + yank;
            screen.sprite(Art.HOOK, x, feet - 9);
            screen.fillRect(x + Art.HOOK.width(), feet - 9, Screen.WIDTH, 2, Palette.ORANGE);
        }
    }

    private static void drawPose(Screen screen, Stage stage, int feet) {
        Threat next = stage.show.nextThreat();
        Verdict recent = stage.verdictWithin(stage.sincePose + 1);
        boolean posing = stage.sincePose < POSE_TICKS;
        int side = -(posing && recent != null ? recent.threat() : next).swing().way().step;
        if (!posing) {
            Sprite face = stage.show.troupe.coming(0).isEmpty() ? Art.CALM : Art.SCARED;
            Actor.draw(
                    screen,
                    Comic.HARRY,
                    face,
                    X,
                    feet,
                    next.isEmpty() ? 0 : side,
                    stage.show.ticksToLanding() <= 0 ? 1 : 0);
            return;
        }
        Actor.draw(
                screen,
                Comic.HARRY,
                Art.GRIN,
                X,
                feet,
                stage.pose == Move.PASS ? -side : side,
                stage.pose == Move.DUCK ? 7 : 0);
        if (stage.pose == Move.BLOCK) screen.sprite(Art.PAN, X - 5 + 10 * side, feet - 17);
        if (stage.pose == Move.PASS) Actor.arm(screen, Comic.HARRY, X, feet, -side);
        if (stage.pose != Move.DUCK && recent != null && stage.show.isSettled()) {
            int onward = stage.pose == Move.PASS ? -side : side;
            Art.drawProp(screen, recent.threat().swing().prop(), X + 16 * onward, feet - Actor.FACE_HEIGHT, onward);
        }
    }

    private static void drawHurt(Screen screen, Stage stage, Verdict verdict, int feet) {
        Swing swing = verdict.threat().swing();
        if (stage.sinceVerdict < 10) screen.sprite(Art.BURST, X - 13, feet - 26, false, false, 0, 2);
        drawDazed(screen, stage, feet, stage.sinceVerdict / 4 % 2);
        if (swing.prop() == Prop.PIE) screen.sprite(Art.CUSTARD, X - 5, feet - 16 + stage.sinceVerdict / 12);
        else
            Art.drawProp(
                    screen,
                    swing.prop(),
                    X - 8 * swing.way().step,
                    feet - 11 + stage.sinceVerdict / 4,
                    swing.way().step);
    }

    private static void drawDazed(Screen screen, Stage stage, int feet, int crouch) {
        Actor.draw(screen, Comic.HARRY, Art.OUCH, X, feet, 0, crouch);
        int swing = Math.abs(stage.age % 32 - 16) - 8;
        screen.text("★", X - 2 + swing, feet - 28 + crouch, Palette.YELLOW);
        screen.text("★", X - 2 - swing, feet - 26 + crouch, Palette.WHITE);
    }

    /** What he ducked sails on into the stalls. */
    private static void drawDucked(Screen screen, Stage stage, Verdict verdict, int feet) {
        int t = stage.sinceVerdict;
        int y = feet - 18 + t * (t - 12) / 12;
        Threat threat = verdict.threat();
        if (threat.isPincer() && t < 8) screen.sprite(Art.BURST, X - 6, feet - 26);
        if (threat.fromLeft() != Prop.NONE) Art.drawProp(screen, threat.fromLeft(), X + 2 * t, y, 1);
        if (threat.fromRight() != Prop.NONE) Art.drawProp(screen, threat.fromRight(), X - 2 * t, y, -1);
    }
}
