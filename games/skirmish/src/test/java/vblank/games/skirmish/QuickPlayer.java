package vblank.games.skirmish;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import vblank.api.Button;
import vblank.api.Input;
import vblank.api.MouseButton;
import vblank.games.skirmish.rules.Army;
import vblank.games.skirmish.rules.Battle;
import vblank.games.skirmish.rules.Match;
import vblank.games.skirmish.rules.Mission;
import vblank.kit.ReadContext;

/** A player at the real controls of a battle with no console round it, which makes hundreds of battles affordable. */
final class QuickPlayer extends Player implements Input {
    final Debrief debrief = new Debrief();

    private final Match match;
    private final Commander commander;
    private final Set<Enum<?>> down = new HashSet<>();
    private Set<Enum<?>> before = Set.of();
    private int mouseX;
    private int mouseY;

    QuickPlayer(Mission mission, long seed) {
        // Neighbouring seeds give nearly the same first numbers.
        match = new Match(mission, new SplittableRandom(seed).nextInt(), Army.RED);
        commander = new Commander(match, 0, false, new Pointer(), sound -> {});
    }

    @Override
    Commander commander() {
        return commander;
    }

    @Override
    Match match() {
        return match;
    }

    @Override
    void run(int updates) {
        for (int update = 0; update < updates; update++) {
            commander.pointer.update(this);
            try (ReadContext<Battle> view = match.read()) {
                commander.update(this, view.page());
                debrief.update(view.page());
            }
            match.update();
            before = Set.copyOf(down);
        }
    }

    @Override
    void set(Button button, boolean isDown) {
        if (isDown) down.add(button);
        else down.remove(button);
    }

    @Override
    void click(MouseButton button, int x, int y) {
        mouseX = x;
        mouseY = y;
        down.add(button);
        run(1);
        down.remove(button);
        run(2);
    }

    @Override
    public boolean held(Button button) {
        return down.contains(button);
    }

    @Override
    public boolean held(MouseButton button) {
        return down.contains(button);
    }

    @Override
    public boolean pressed(Button button) {
        return held(button) && !before.contains(button);
    }

    @Override
    public boolean pressed(MouseButton button) {
        return held(button) && !before.contains(button);
    }

    @Override
    public boolean released(Button button) {
        return !held(button) && before.contains(button);
    }

    @Override
    public boolean released(MouseButton button) {
        return !held(button) && before.contains(button);
    }

    @Override
    public int mouseX() {
        return mouseX;
    }

    @Override
    public int mouseY() {
        return mouseY;
    }

    @Override
    public boolean repeated(Button button) {
        return pressed(button);
    }

    @Override
    public String typed() {
        return "";
    }
}
