package vblank.cli;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import vblank.api.Cartridge;
import vblank.api.Screen;
import vblank.host.driving.Player;
import vblank.host.timeline.Rerun;
import vblank.host.why.FieldChanges;
import vblank.host.why.FieldTree;
import vblank.host.why.LineCosts;
import vblank.host.why.LineRuns;
import vblank.host.why.PixelHistory;
import vblank.host.why.Reply;
import vblank.host.why.WhatIf;
import vblank.machine.model.Beam;

/** The soak's questions. None may leave a mark on the run, whether it is answered or broken off. */
final class RandomQuestions {
    private final Player player;
    private final TimeTravel travel;
    private final Random random;
    private final LineCosts costs = new LineCosts();
    long asked;
    long withSightings;
    long brokenOff;

    RandomQuestions(Player player, TimeTravel travel, Random random) {
        this.player = player;
        this.travel = travel;
        this.random = random;
    }

    void any() {
        travel.forwards(Beam.DOTS_PER_REFRESH);
        String hash = travel.hash();
        long here = player.position();
        if (random.nextBoolean()) {
            player.seek(here - random.nextLong(3L * Beam.DOTS_PER_SECOND));
        }
        int x = random.nextInt(Screen.WIDTH);
        int y = random.nextInt(Screen.HEIGHT);
        boolean backwards = random.nextBoolean();
        List<String> field = anyField();
        switch (random.nextInt(6)) {
            case 0, 1 -> followUp(ask(rerun -> PixelHistory.ask(rerun, x, y, rerun.now)));
            case 2 -> followUp(ask(rerun -> FieldChanges.ask(rerun, field, backwards)));
            case 3 -> ask(costs::ask);
            case 4 -> ask(rerun -> WhatIf.trail(rerun, field));
            default -> breakOff(rerun -> FieldChanges.ask(rerun, field, true));
        }
        player.seek(here);
        travel.expect(hash, "a question");
    }

    private void followUp(Reply reply) {
        if (!reply.sightings().isEmpty()) {
            withSightings++;
            boolean backwards = random.nextBoolean();
            oneOf(reply.sightings()).place().ifPresent(place -> {
                ask(rerun -> LineRuns.ask(rerun, path(place), place.getLineNumber(), backwards));
            });
        }
        if (!reply.offers().isEmpty()) {
            ask(oneOf(reply.offers()).question());
        }
    }

    private static String path(StackTraceElement place) {
        return place.getClassName().replace('.', '/').replaceAll("[^/]+$", "") + place.getFileName();
    }

    /** Goes on once the search has begun, so that the next move in time cancels it. */
    private void breakOff(Function<Rerun, Reply> question) {
        brokenOff++;
        CompletableFuture<Object> begun = new CompletableFuture<>();
        CompletableFuture<Reply> reply = player.why(question, begun::complete);
        TimeTravel.await(CompletableFuture.anyOf(begun, reply));
    }

    /** A field of the cartridge, or of something that it holds. */
    private List<String> anyField() {
        List<FieldTree.Row> rows = travel.ask(rerun -> rerun.timeline()
                .machine()
                .cartridge()
                .map(RandomQuestions::rows)
                .orElse(List.of()));
        return rows.isEmpty() ? List.of("missing") : oneOf(rows).path();
    }

    private static List<FieldTree.Row> rows(Cartridge game) {
        return FieldTree.read(
                game,
                FieldTree.read(game, Set.of()).stream().map(FieldTree.Row::path).collect(Collectors.toSet()));
    }

    private <T> T ask(Function<Rerun, T> question) {
        asked++;
        return travel.ask(question);
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
