package vblank.cartridge.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the numbers in a profiled cartridge's code stand for. The rewriter fills it, and then it is only read. */
public final class LineTable {
    /** The cycles of some instructions on one line, by the line's number in this table. */
    public record Charge(int line, int cycles) {}

    final List<SourceLine> lines = new ArrayList<>();
    final List<List<Charge>> blocks = new ArrayList<>();
    private final Map<SourceLine, Integer> numbers = new HashMap<>();

    public int number(SourceLine line) {
        return numbers.computeIfAbsent(line, unknown -> {
            lines.add(line);
            return lines.size() - 1;
        });
    }

    /** Numbers a stretch of instructions that always run together. */
    public int block(List<Charge> charges) {
        blocks.add(List.copyOf(charges));
        return blocks.size() - 1;
    }
}
