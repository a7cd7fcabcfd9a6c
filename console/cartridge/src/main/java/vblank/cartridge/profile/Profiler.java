package vblank.cartridge.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Meter;
import vblank.machine.model.Probe;

/**
 * Gives every cycle of one machine to an account: a line, the console, or waiting. Instructions go to their own lines
 * when the meter is paid for them. Whatever else moves the meter goes to the line that is calling out at the time.
 */
public final class Profiler implements Probe {
    private static final int MOST_IN_JOURNAL = 1 << 16;

    /** A running method's unpaid blocks, latest first. The last link holds the account to go back to at its return. */
    public record Unpaid(@Nullable Unpaid earlier, int number) {}

    private final LineTable table;
    private final int console;
    private final int waiting;
    private final Journal journal = new Journal();

    // Cycles by account.
    private final long[] earlierPasses;
    private final long[] pass;
    private long[] heaviest;

    /** How often each block has run in this pass. */
    private final int[] runs;

    /** Until the cartridge is inserted, one that stands at 0, as the real one does. */
    private Meter meter = new Meter(() -> {});

    private int caller;
    private boolean isWaiting;

    /** The refresh in which the pass began, or -1 during boot. */
    private long passRefresh = -1;

    private long heaviestRefresh;
    private long heaviestCycles;

    public Profiler(LineTable table) {
        this.table = table;
        console = table.lines.size();
        waiting = console + 1;
        caller = console;
        earlierPasses = new long[waiting + 1];
        pass = new long[waiting + 1];
        heaviest = new long[waiting + 1];
        runs = new int[table.blocks.size()];
    }

    public void watch(Meter running) {
        meter = running;
    }

    /** A method begins, with nothing to pay. */
    public Unpaid enter() {
        return new Unpaid(null, caller);
    }

    /** From now on, cycles that are not for instructions go to this account. */
    public void callFrom(int account) {
        journal.write(isWaiting ? waiting : caller, meter.now());
        caller = account;
    }

    /** Pays for a method's blocks, and gives its empty tab. It may wait for the horizon, like any payment. */
    public Unpaid settle(Unpaid tab) {
        callFrom(caller);
        Unpaid empty = write(tab);
        meter.spend(journal.end() - meter.now());
        if (journal.size() > MOST_IN_JOURNAL) {
            commit();
        }
        return empty;
    }

    /** As {@link #settle}, without looking at the meter's limit. */
    public Unpaid owe(Unpaid tab) {
        callFrom(caller);
        Unpaid empty = write(tab);
        meter.owe((int) (journal.end() - meter.now()));
        return empty;
    }

    private Unpaid write(Unpaid tab) {
        if (tab.earlier == null) {
            return tab;
        }
        Unpaid empty = write(tab.earlier);
        runs[tab.number]++;
        for (LineTable.Charge charge : table.blocks.get(tab.number)) {
            journal.write(charge.line(), journal.end() + charge.cycles());
        }
        return empty;
    }

    private void commit() {
        journal.read(Long.MAX_VALUE, (account, cycles) -> pass[account] += cycles);
        journal.clear();
    }

    @Override
    public void activity(Activity activity, long dot) {
        callFrom(caller);
        isWaiting = activity == Activity.WAIT;
        if (activity == Activity.INPUT) {
            commit();
            if (isHeaviest(pass)) {
                heaviest = pass.clone();
                heaviestCycles = busy(pass);
                heaviestRefresh = passRefresh;
            }
            Arrays.setAll(earlierPasses, account -> earlierPasses[account] + pass[account]);
            Arrays.fill(pass, 0);
            Arrays.fill(runs, 0);
            passRefresh = Beam.refresh(dot);
        }
    }

    /** The run from power-on to the cycle at which the machine stands still. */
    public Profile wholeRun(long cycle) {
        long[] cycles = passUntil(cycle);
        Arrays.setAll(cycles, account -> cycles[account] + earlierPasses[account]);
        return profile(0, cycles);
    }

    /** The pass of the loop with the most busy cycles. Boot is not one. */
    public Profile heaviestFrame(long cycle) {
        long[] unfinished = passUntil(cycle);
        return isHeaviest(unfinished) ? profile(passRefresh, unfinished) : profile(heaviestRefresh, heaviest);
    }

    /** For a probe: the pass that is under way. */
    public Profile thisPass() {
        return profile(passRefresh, passUntil(Long.MAX_VALUE));
    }

    /** How often each line has run in that pass: as often as its busiest block. */
    public Map<SourceLine, Integer> runs() {
        Map<SourceLine, Integer> lines = new HashMap<>();
        for (int block = 0; block < runs.length; block++) {
            for (LineTable.Charge charge : runs[block] == 0 ? List.<LineTable.Charge>of() : table.blocks.get(block)) {
                lines.merge(table.lines.get(charge.line()), runs[block], Math::max);
            }
        }
        return lines;
    }

    private long[] passUntil(long cycle) {
        callFrom(caller);
        long[] cycles = pass.clone();
        journal.read(cycle, (account, more) -> cycles[account] += more);
        return cycles;
    }

    private boolean isHeaviest(long[] cycles) {
        return passRefresh >= 0 && busy(cycles) > heaviestCycles;
    }

    private long busy(long[] cycles) {
        return Arrays.stream(cycles, 0, waiting).sum();
    }

    private Profile profile(long refresh, long[] cycles) {
        List<Profile.Cost> lines = new ArrayList<>();
        for (int line = 0; line < console; line++) {
            if (cycles[line] > 0) {
                lines.add(new Profile.Cost(table.lines.get(line), cycles[line]));
            }
        }
        lines.sort(Profile.DEAREST_FIRST);
        return new Profile(refresh, busy(cycles), cycles[console], List.copyOf(lines));
    }
}
