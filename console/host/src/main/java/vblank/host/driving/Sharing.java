package vblank.host.driving;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFingerprint;
import vblank.host.timeline.Timeline;
import vblank.machine.input.Script;
import vblank.machine.model.Event;

/** Hands a {@link Player}'s run to a {@link Company}. Any thread may call the public methods, which are queued. */
public final class Sharing implements Executor {
    private final Player player;
    private final Deck deck;
    private final Player.Host host;
    private @Nullable Company company;
    private boolean wasPaused;

    Sharing(Player player, Deck deck, Player.Host host) {
        this.player = player;
        this.deck = deck;
        this.host = host;
    }

    /** Shares the present run. One that is not wholly of the newest build cannot be replayed by others, and is reset. */
    public void host(Function<Rom, Company> guests) {
        player.queueAtRest(() -> {
            end();
            Playback playing = Objects.requireNonNull(deck.playback);
            if (playing.timeline.isEdited()
                    || !RomFingerprint.of((Rom) playing.timeline.setup().program())
                            .equals(RomFingerprint.of(playing.slot.rom))) {
                deck.reset(playing);
            }
            playback().turnTo(PlayState.LIVE);
            playback().resume();
            begin(guests.apply(playing.slot.rom));
        });
    }

    /** Plays somebody else's cartridge. It has a data folder of its own, and saves nothing even there. */
    public void join(Rom rom, Company others) {
        Options unsaved = new Options(Map.of(), OptionalLong.empty(), Script.parse("save 00", "a guest"));
        execute(() -> {
            deck.visit(new Launch(rom, Optional.empty(), unsaved));
            begin(others);
        });
    }

    /** Ends the shared game, if there is one. */
    public void leave() {
        player.queue(this::end);
    }

    /** Runs an action on the player's thread, where the company lives. */
    @Override
    public void execute(Runnable action) {
        player.queue(() -> {
            action.run();
            noticeEnd();
        });
    }

    boolean isOn() {
        return company != null;
    }

    /** Whose typing is this console's. */
    int typist() {
        return company == null ? 1 : Math.max(1, company.pad());
    }

    /** Whether the run is this console's alone. If not, the user is told. */
    boolean allowsTimeTravel() {
        return allowed(
                company == null, "A game with friends cannot be rewound, stepped, loaded or run at another speed.");
    }

    boolean allowsReset() {
        return allowed(company == null || company.pad() == 1, "Only the host can reset the game.");
    }

    void afterReset() {
        Optional.ofNullable(company).ifPresent(this::begin);
    }

    void send(Event event) {
        Company others = Objects.requireNonNull(company);
        if (allowed(others.pad() == 1 || !(event instanceof Event.Setting), "Only the host can change the machine.")) {
            deck.hands.given(event);
            others.send(event);
        }
    }

    void tick() {
        if (player.speed != 1 && !allowsTimeTravel()) {
            player.speed = 1;
        }
        Company others = Objects.requireNonNull(company);
        allowed(others.pad() == 1 || player.paused == wasPaused, "Only the host can pause the game.");
        wasPaused = others.tick(player.paused);
        player.paused = wasPaused;
        noticeEnd();
    }

    /** Leaves the company, if there is one. */
    void end() {
        Optional.ofNullable(company).ifPresent(Company::leave);
        noticeEnd();
    }

    /** The console itself has failed, so leaving may fail too. */
    void giveUp() {
        try {
            end();
        } catch (RuntimeException again) {
            company = null;
        }
    }

    /** The host plays on alone. For a guest the game stands still. */
    private void noticeEnd() {
        if (company != null && company.isOver()) {
            player.paused |= company.pad() != 1;
            company = null;
            deck.hands.runLeft();
        }
    }

    private void begin(Company others) {
        company = others;
        wasPaused = false;
        player.paused = false;
        player.speed = 1;
        others.begin(new Company.SharedRun() {
            @Override
            public Timeline timeline() {
                return playback().timeline;
            }

            @Override
            public void restart(Script header) {
                deck.restart(playback().slot, header);
            }

            @Override
            public void seek(long dot) {
                deck.instruments.forEach(
                        instrument -> instrument.detach(timeline().machine()));
                Seek seek = new Seek(timeline(), dot);
                for (boolean near = false; !near; ) {
                    near = seek.advance();
                }
                seek.finish(deck.instruments);
            }

            @Override
            public void jump(Runnable move) {
                deck.instruments.forEach(
                        instrument -> instrument.detach(timeline().machine()));
                move.run();
                deck.instruments.forEach(
                        instrument -> instrument.leadIn(timeline().machine()));
                deck.instruments.forEach(
                        instrument -> instrument.arrive(timeline().machine()));
            }
        });
    }

    private Playback playback() {
        return Objects.requireNonNull(deck.playback);
    }

    private boolean allowed(boolean is, String whyNot) {
        if (!is) {
            host.notice().accept(whyNot);
        }
        return is;
    }
}
