package vblank.host.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;

/** Frame times and mishaps for the last ten seconds. It keeps a row a refresh, however many frames there are in one. */
public final class FrameLog implements Probe {
    /**
     * What became of one refresh.
     *
     * @param busyDots the CPU's work on the costliest frame that ended in this refresh or lasted through it; 0 if none
     * @param totalDots that frame's whole pass of the loop, waits included
     * @param torn also while its verdict waits for an unfinished frame, as in the machine's own counts
     * @param dropped the frames found to have been dropped during it
     * @param repeated whether it began to show no new frame
     */
    public record Row(long refresh, long busyDots, long totalDots, boolean torn, int dropped, boolean repeated) {}

    private static final class Cell {
        long refresh = -1;
        long busy;
        long total;
        boolean torn = true;
        int dropped;
        boolean fresh;
    }

    private final Cell[] cells = new Cell[ScanLog.KEPT];
    private final Cell forgotten = new Cell();
    private long present = -1;
    private long ended = -1;
    private long passBegan = -1;
    private long since;
    private long busy;
    private boolean waiting;

    public FrameLog() {
        Arrays.setAll(cells, place -> new Cell());
    }

    /** Takes over what another log has of the refreshes before one. */
    public void keep(FrameLog other, long before) {
        Arrays.setAll(cells, place -> other.cells[place].refresh < before ? other.cells[place] : new Cell());
        ended = before - 1;
    }

    /** The rows that are kept of the refreshes from one up to, but not including, another. */
    public List<Row> rows(long from, long to) {
        List<Row> rows = new ArrayList<>();
        for (long refresh = Math.max(0, from); refresh < to && refresh <= ended; refresh++) {
            Cell cell = cell(refresh);
            if (cell.refresh == refresh) {
                rows.add(new Row(refresh, cell.busy, cell.total, cell.torn, cell.dropped, !cell.fresh));
            }
        }
        return rows;
    }

    @Override
    public void refreshBegan(long refresh) {
        present = refresh;
        Cell cell = new Cell();
        cell.refresh = refresh;
        cells[(int) (refresh % cells.length)] = cell;
    }

    @Override
    public void refreshEnded(long refresh) {
        ended = refresh;
    }

    @Override
    public void activity(Activity activity, long dot) {
        busy += waiting ? 0 : dot - since;
        since = dot;
        waiting = activity == Activity.WAIT;
        if (activity == Activity.INPUT) {
            if (passBegan >= 0) {
                endPass(dot);
            }
            passBegan = dot;
            busy = 0;
        }
    }

    private void endPass(long dot) {
        long first = Math.max(Math.min(present, Beam.refresh(passBegan) + 1), present - cells.length);
        for (long refresh = first; refresh <= present; refresh++) {
            Cell cell = cell(refresh);
            if (busy >= cell.busy) {
                cell.busy = busy;
                cell.total = dot - passBegan;
            }
        }
    }

    @Override
    public void frameShown(long frame, long dot) {
        cell(Beam.refresh(dot)).fresh = true;
    }

    @Override
    public void frameDropped(long frame) {
        cell(present).dropped++;
    }

    @Override
    public void refreshJudged(long refresh, boolean torn) {
        cell(refresh).torn = torn;
    }

    private Cell cell(long refresh) {
        Cell cell = cells[Math.floorMod(refresh, cells.length)];
        return cell.refresh == refresh ? cell : forgotten;
    }
}
