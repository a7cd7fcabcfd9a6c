package vblank.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import vblank.host.timeline.Run;
import vblank.host.timeline.Timeline;
import vblank.machine.Setup;
import vblank.machine.model.Beam;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Stamped;

/**
 * Tries a game for netplay with no network. One run has its input on time. The other has it late, after a wrong guess,
 * and rolls back in every refresh. Both have to show the same pictures.
 *
 * @param differsAt the first refresh in which they do not
 * @param tooLargeAt the refresh from which the game held too much for a snapshot, which ends the check
 */
public record RollbackCheck(long rollbacks, OptionalLong differsAt, OptionalLong tooLargeAt) {
    public static final int LATE = 8;

    public static RollbackCheck of(Setup setup, long refreshes) {
        Map<Long, List<Stamped>> input = setup.script().stream().collect(Collectors.groupingBy(Stamped::refresh));
        Control[] controls = Control.values();
        try (Run straight = new Run(setup);
                UnseenRun shared =
                        new UnseenRun(setup.with(setup.program()).script(List.of()), Timeline.Listener.NONE)) {
            Timeline late = shared.timeline();
            late.confirm(0);
            long refresh = 0;
            for (; refresh < refreshes && straight.machine().fault().isEmpty(); refresh++) {
                // The guess for the next refresh goes in with this one's true input, and is withdrawn in its turn.
                late.withdraw(refresh);
                List<Stamped> events = new ArrayList<>(input.getOrDefault(refresh, List.of()));
                events.add(new Stamped(refresh + 1, new Event.Press(controls[(int) (refresh % controls.length)])));
                late.insert(events);
                late.confirm(refresh + 1);
                late.advance((refresh + LATE) * Beam.DOTS_PER_REFRESH);
                straight.machine().run(1);
                if (straight.trail().hashAfter(refresh) != late.run().trail().hashAfter(refresh)) {
                    return new RollbackCheck(refresh, OptionalLong.of(refresh), OptionalLong.empty());
                } else if (!late.goesBackQuickly()
                        && refresh > Beam.REFRESHES_PER_SECOND
                        && late.machine().counts().frames() > 0) {
                    return new RollbackCheck(refresh, OptionalLong.empty(), OptionalLong.of(refresh));
                }
            }
            return new RollbackCheck(refresh, OptionalLong.empty(), OptionalLong.empty());
        }
    }

    public boolean isFine() {
        return differsAt.isEmpty() && tooLargeAt.isEmpty();
    }

    public String verdict() {
        if (differsAt.isPresent()) {
            return "After a rollback, refresh " + differsAt.getAsLong()
                    + " showed another picture, so friends would see different games.";
        } else if (tooLargeAt.isPresent()) {
            return "At refresh " + tooLargeAt.getAsLong() + " the game holds too much to roll back, so with friends "
                    + "its buttons lag by the whole round trip. Keep under 50,000 objects and 12 MB.";
        }
        return "With input " + LATE + " refreshes late, " + rollbacks + " rollbacks showed the same pictures.";
    }
}
