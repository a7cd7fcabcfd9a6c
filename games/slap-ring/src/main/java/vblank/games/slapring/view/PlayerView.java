package vblank.games.slapring.view;

import org.jspecify.annotations.Nullable;
import vblank.api.Palette;
import vblank.api.Screen;
import vblank.games.slapring.rules.Comic;
import vblank.games.slapring.rules.Move;
import vblank.games.slapring.rules.Performance;
import vblank.games.slapring.rules.Performer;
import vblank.games.slapring.rules.Prop;
import vblank.games.slapring.rules.Swing;
import vblank.games.slapring.rules.Threat;
import vblank.games.slapring.rules.Verdict;
import vblank.games.slapring.rules.Way;

/** Draws a player: the three moves, and all that can go wrong. It remembers how long ago each of those happened. */
final class PlayerView {
    /** The hook creeps on for this many beats before it strikes. */
    static final int HOOK_BEATS = 16;

    private static final int POSE_TICKS = 22;
    private static final int HURT_TICKS = 36;

    final Performer performer;
    int sinceVerdict = Stage.LONG_AGO;

    private final Stage stage;
    private final Comic comic;
    private int verdicts;
    private Move pose = Move.PASS;
    private int sincePose = Stage.LONG_AGO;
    private int sinceToothLost = Stage.LONG_AGO;
    private int teeth;

    PlayerView(Stage stage, Performer performer) {
        this.stage = stage;
        this.performer = performer;
        this.comic = performer.comic();
        this.teeth = performer.career.teeth();
    }

    void strike(Move move) {
        pose = move;
        sincePose = 0;
    }

    void tick() {
        sincePose++;
        sinceVerdict = performer.verdicts() > verdicts ? 0 : sinceVerdict + 1;
        verdicts = performer.verdicts();
        sinceToothLost = performer.career.teeth() < teeth ? 0 : sinceToothLost + 1;
        teeth = performer.career.teeth();
    }

    /** The last verdict, if it is younger than this. */
    @Nullable
    Verdict verdictWithin(int ticks) {
        return sinceVerdict < ticks ? performer.lastVerdict() : null;
    }

    /**
     * Draws him standing on a point.
     *
     * @param rightward the sign on the screen of {@link Way#RIGHT} here, which is -1 at the back of the ring
     */
    void draw(Screen screen, int x, int feet, int rightward) {
        Performance show = stage.show;
        int yank = show.ending() == Performance.Ending.HOOKED ? Math.max(0, 4 * (stage.sinceEnding - 30)) : 0;
        Verdict verdict = verdictWithin(HURT_TICKS);
        if (performer.isOut()) {
            drawDazed(screen, x, feet, Math.min(7, sinceToothLost / 4));
        } else if (show.ending() == Performance.Ending.HOOKED) {
            Actor.draw(screen, comic, Art.SCARED, x + yank, feet, 1, 0);
        } else if (!stage.isPlaying()) {
            Actor.draw(screen, comic, Art.GRIN, x, feet, 0, stage.sinceEnding / 20 % 2 * 4);
        } else if (verdict != null && verdict.hurts() && sincePose >= sinceVerdict) {
            drawHurt(screen, verdict.threat().swing(), x, feet, rightward);
        } else {
            drawPose(screen, x, feet, rightward);
        }
        if (verdict != null && !verdict.hurts() && verdict.move() == Move.DUCK) {
            drawDucked(screen, verdict.threat(), x, feet, rightward);
        }
        int tooth = sinceToothLost;
        if (tooth < 50) {
            screen.sprite(Art.TOOTH, x + tooth, feet - 14 - tooth * (36 - tooth) / 12, false, false, tooth / 4, 1);
        }
        if (show.beatsLeft() <= HOOK_BEATS && show.ending() != Performance.Ending.APPLAUSE && !show.act.isParty()) {
            int tip = x - 8 + 5 * show.beatsLeft() + yank;
            screen.sprite(Art.HOOK, tip, feet - 9);
            screen.fillRect(tip + Art.HOOK.width(), feet - 9, Screen.WIDTH, 2, Palette.ORANGE);
        }
    }

    private void drawPose(Screen screen, int x, int feet, int rightward) {
        Verdict recent = sincePose < POSE_TICKS ? verdictWithin(sincePose + 1) : null;
        Threat threat = recent != null ? recent.threat() : performer.threat();
        int side = -rightward * threat.swing().way().step;
        if (sincePose >= POSE_TICKS) {
            int nod = stage.show.ticksToLanding() <= 0 ? 1 : 0;
            if (threat.isEmpty()) Actor.draw(screen, comic, Art.CALM, x, feet, 0, nod);
            else Actor.draw(screen, comic, Art.SCARED, x, feet, side, nod);
            return;
        }
        int onward = pose == Move.PASS ? -side : side;
        Actor.draw(screen, comic, Art.GRIN, x, feet, onward, pose == Move.DUCK ? 7 : 0);
        if (pose == Move.BLOCK) screen.sprite(Art.PAN, x - 5 + 10 * side, feet - 17);
        if (pose == Move.PASS) Actor.arm(screen, comic, x, feet, onward);
        if (recent == null || !performer.isSettled()) return;
        for (Swing sent : recent.answer(stage.show.act.isParty())) {
            Art.drawProp(screen, sent.prop(), x + 16 * onward, feet - Actor.FACE_HEIGHT, onward);
        }
    }

    private void drawHurt(Screen screen, Swing swing, int x, int feet, int rightward) {
        int heading = rightward * swing.way().step;
        if (sinceVerdict < 10) screen.sprite(Art.BURST, x - 13, feet - 26, false, false, 0, 2);
        drawDazed(screen, x, feet, sinceVerdict / 4 % 2);
        if (swing.prop() == Prop.PIE) screen.sprite(Art.CUSTARD, x - 5, feet - 16 + sinceVerdict / 12);
        else Art.drawProp(screen, swing.prop(), x - 8 * heading, feet - 11 + sinceVerdict / 4, heading);
    }

    private void drawDazed(Screen screen, int x, int feet, int crouch) {
        Actor.draw(screen, comic, Art.OUCH, x, feet, 0, crouch);
        int swing = Math.abs(stage.age % 32 - 16) - 8;
        screen.text("★", x - 2 + swing, feet - 28 + crouch, Palette.YELLOW);
        screen.text("★", x - 2 - swing, feet - 26 + crouch, Palette.WHITE);
    }

    /** What he ducked sails on into the stalls. */
    private void drawDucked(Screen screen, Threat threat, int x, int feet, int rightward) {
        int y = feet - 18 + sinceVerdict * (sinceVerdict - 12) / 12;
        int far = 2 * sinceVerdict * rightward;
        if (threat.isPincer() && sinceVerdict < 8) screen.sprite(Art.BURST, x - 6, feet - 26);
        if (threat.fromLeft() != Prop.NONE) Art.drawProp(screen, threat.fromLeft(), x + far, y, rightward);
        if (threat.fromRight() != Prop.NONE) Art.drawProp(screen, threat.fromRight(), x - far, y, -rightward);
    }
}
