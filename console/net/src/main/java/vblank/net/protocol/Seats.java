package vblank.net.protocol;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A host's guests, and who has which pad. */
final class Seats {
    private final List<Seat> all = new ArrayList<>();
    private final Set<String> removed = new HashSet<>();
    private final int players;

    Seats(int players) {
        this.players = players;
    }

    void add(Seat seat) {
        all.add(seat);
    }

    /** False if it had gone already. */
    boolean remove(Seat seat) {
        return all.remove(seat);
    }

    boolean has(Seat seat) {
        return all.contains(seat);
    }

    /** A copy, with the connections that have not said hello. */
    List<Seat> all() {
        return List.copyOf(all);
    }

    /** A copy, with the players first. */
    List<Seat> guests() {
        return all.stream()
                .filter(Seat::isIn)
                .sorted(Comparator.comparingInt(seat -> seat.pad == 0 ? players + 1 : seat.pad))
                .toList();
    }

    List<Seat> withTicket(String ticket) {
        return all.stream().filter(seat -> seat.ticket.equals(ticket)).toList();
    }

    void bar(String ticket) {
        removed.add(ticket);
    }

    boolean isBarred(String ticket) {
        return removed.contains(ticket);
    }

    /** The pad that a guest had, or else the next that is free, or else 0. One who was watching goes on watching. */
    int padFor(long had) {
        return IntStream.rangeClosed(2, had == 0 ? 0 : players)
                .filter(pad -> all.stream().noneMatch(seat -> seat.pad == pad))
                .reduce((first, later) -> later == had ? later : first)
                .orElse(0);
    }

    /** Who is in, as told to one of the guests, or with null to the host. */
    String summary(@Nullable Seat reader) {
        List<String> parts = new ArrayList<>(List.of("Player 1: " + (reader == null ? "you" : "host")));
        int watching = 0;
        for (Seat seat : guests()) {
            if (seat.pad == 0) {
                watching++;
            } else {
                parts.add("Player " + seat.pad + ": " + (seat.equals(reader) ? "you, " : "") + state(seat));
            }
        }
        if (reader != null && reader.pad == 0) {
            parts.add(
                    "You are watching, " + state(reader) + (watching > 1 ? ", with " + (watching - 1) + " more" : ""));
        } else if (watching > 0) {
            parts.add(watching + " watching");
        } else if (parts.size() == 1) {
            parts.add("Nobody has joined");
        }
        return String.join("  \u00b7  ", parts);
    }

    private static String state(Seat seat) {
        return seat.ready && seat.roundTrip() > 0 ? seat.roundTrip() + " ms" : "joining";
    }
}
