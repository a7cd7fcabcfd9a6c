package vblank.course.exercises;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import vblank.api.Screen;
import vblank.cartridge.rom.LoadException;
import vblank.course.ScratchFolder;
import vblank.harness.TestConsole;
import vblank.host.driving.Launch;
import vblank.host.driving.Options;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;

/** The run in which a check failed, and how far it had got. */
public final class Moment {
    private final Map<String, byte[]> project;
    private final String recording;
    private final int[] picture = new int[Beam.PIXELS];
    public final long refresh;

    Moment(Map<String, byte[]> project, TestConsole console, long refresh) {
        this.project = project;
        this.refresh = refresh;
        recording = console.recording();
        Arrays.setAll(picture, at -> console.shown(at % Screen.WIDTH, at / Screen.WIDTH));
    }

    /** The same run, for a window to play. */
    public Launch launch() throws LoadException {
        Options options = new Options(Map.of(), OptionalLong.empty(), Script.parse(recording, "the check"));
        return new Launch(ScratchFolder.load(project, ""), Optional.empty(), options);
    }

    /** The colours on the screen. */
    public int[] picture() {
        return picture.clone();
    }
}
