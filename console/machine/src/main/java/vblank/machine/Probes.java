package vblank.machine;

import java.util.Arrays;
import vblank.machine.model.Activity;
import vblank.machine.model.Fault;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;

/** Passes each call on to several probes, in the order in which they were attached. */
final class Probes implements Probe {
    /** Replaced by the thread that drives the machine, while the machine stands still. */
    private transient Probe[] all = {};

    void attach(Probe probe) {
        all = Arrays.copyOf(all, all.length + 1);
        all[all.length - 1] = probe;
    }

    void detach(Probe probe) {
        all = Arrays.stream(all).filter(other -> !other.equals(probe)).toArray(Probe[]::new);
    }

    @Override
    public void refreshBegan(long refresh) {
        for (Probe probe : all) {
            probe.refreshBegan(refresh);
        }
    }

    @Override
    public void pictureScanned(long refresh, byte[] scanned) {
        for (Probe probe : all) {
            probe.pictureScanned(refresh, scanned);
        }
    }

    @Override
    public void refreshEnded(long refresh) {
        for (Probe probe : all) {
            probe.refreshEnded(refresh);
        }
    }

    @Override
    public void activity(Activity activity, long dot) {
        for (Probe probe : all) {
            probe.activity(activity, dot);
        }
    }

    @Override
    public void eventEntered(Stamped event) {
        for (Probe probe : all) {
            probe.eventEntered(event);
        }
    }

    @Override
    public void inputDelivered(Stamped event) {
        for (Probe probe : all) {
            probe.inputDelivered(event);
        }
    }

    @Override
    public void settingsChanged(Settings settings, long dot) {
        for (Probe probe : all) {
            probe.settingsChanged(settings, dot);
        }
    }

    @Override
    public void updateEnded(long dot) {
        for (Probe probe : all) {
            probe.updateEnded(dot);
        }
    }

    @Override
    public void updatesSkipped(long count) {
        for (Probe probe : all) {
            probe.updatesSkipped(count);
        }
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        for (Probe probe : all) {
            probe.frameFinished(frame, dot, page);
        }
    }

    @Override
    public void frameLanded(long frame, long dot, byte[] page, byte[] scanned) {
        for (Probe probe : all) {
            probe.frameLanded(frame, dot, page, scanned);
        }
    }

    @Override
    public void frameShown(long frame, long dot) {
        for (Probe probe : all) {
            probe.frameShown(frame, dot);
        }
    }

    @Override
    public void frameDropped(long frame) {
        for (Probe probe : all) {
            probe.frameDropped(frame);
        }
    }

    @Override
    public void refreshJudged(long refresh, boolean torn) {
        for (Probe probe : all) {
            probe.refreshJudged(refresh, torn);
        }
    }

    @Override
    public void saveChanged(byte[] saveRam) {
        for (Probe probe : all) {
            probe.saveChanged(saveRam);
        }
    }

    @Override
    public void passEnded() {
        for (Probe probe : all) {
            probe.passEnded();
        }
    }

    @Override
    public void faulted(Fault fault) {
        for (Probe probe : all) {
            probe.faulted(fault);
        }
    }
}
