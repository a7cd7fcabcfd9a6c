package vblank.net;

import java.util.List;
import vblank.host.driving.Company;
import vblank.host.timeline.Timeline;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.threads.ThreadedMachine.Video;

/** A shared run that nobody watches, hears or saves. */
public final class UnseenRun implements Company.SharedRun, AutoCloseable {
    private final Timeline.Listener listener;
    private Timeline timeline;

    public UnseenRun(Setup setup, Timeline.Listener listener) {
        this.listener = listener;
        timeline = powerOn(setup);
    }

    @Override
    public Timeline timeline() {
        return timeline;
    }

    @Override
    public void restart(Script header) {
        Setup last = timeline.setup();
        timeline.close();
        timeline = powerOn(new Setup(last.program()).out(last.out()).script(header));
    }

    @Override
    public void jump(Runnable move) {
        move.run();
    }

    @Override
    public void seek(long dot) {
        timeline.seek(dot);
    }

    @Override
    public void close() {
        timeline.close();
    }

    private Timeline powerOn(Setup setup) {
        return new Timeline(setup, List.of(), Video.INLINE, List.of(), listener);
    }
}
