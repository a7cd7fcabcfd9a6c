package vblank.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import vblank.api.Screen;
import vblank.cartridge.profile.SourceLine;
import vblank.host.timeline.Rerun;
import vblank.host.timeline.Timeline;
import vblank.host.why.PixelHistory;
import vblank.host.why.Reply;
import vblank.host.why.Sighting;
import vblank.machine.Setup;
import vblank.machine.threads.ThreadedMachine.Video;

/** A pixel's history as the command line gives it. */
record WhyReport(Reply answer) {
    /** Reads the value of {@code --why}. */
    static final class Place implements ITypeConverter<Reply.Pixel> {
        @Override
        public Reply.Pixel convert(String text) {
            Matcher pair =
                    Pattern.compile("\\s*(\\d{1,3})\\s*,\\s*(\\d{1,3})\\s*").matcher(text);
            if (!pair.matches()
                    || Integer.parseInt(pair.group(1)) >= Screen.WIDTH
                    || Integer.parseInt(pair.group(2)) >= Screen.HEIGHT) {
                throw new TypeConversionException("'" + text + "' is no pixel; use X,Y from 0,0 to 159,119");
            }
            return new Reply.Pixel(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
        }
    }

    /** Runs it all again as far as a dot, so give it a setup that prints nowhere. */
    static WhyReport of(Setup setup, long dot, Reply.Pixel pixel) {
        try (Timeline timeline = new Timeline(setup, List.of(), Video.INLINE, List.of(), Timeline.Listener.NONE)) {
            timeline.advance(dot);
            try (Rerun rerun = new Rerun(timeline, () -> {}, part -> true)) {
                return new WhyReport(PixelHistory.ask(rerun, pixel.x(), pixel.y(), rerun.now));
            }
        }
    }

    String text() {
        StringBuilder text = new StringBuilder(answer.title() + ". " + answer.note());
        for (Sighting write : answer.sightings()) {
            SourceLine line = line(write);
            text.append("\n    " + line.place() + ": " + write.what() + " in " + line.shortName() + " drew colour "
                    + write.drawn().orElseThrow().colour());
        }
        return text.toString();
    }

    /** The report's {@code why}. Its keys are a promise: add to them, but never rename or remove one. */
    List<Map<String, Object>> json() {
        return answer.sightings().stream()
                .map(write -> {
                    Map<String, Object> json = json(line(write));
                    json.put("call", write.what());
                    json.put("colour", write.drawn().orElseThrow().colour());
                    json.put("frame", write.drawn().orElseThrow().frame());
                    json.put(
                            "stack",
                            write.stack().stream()
                                    .map(Sighting::line)
                                    .map(WhyReport::json)
                                    .toList());
                    return json;
                })
                .toList();
    }

    private static SourceLine line(Sighting write) {
        return write.place().map(Sighting::line).orElse(new SourceLine("", 0, "", ""));
    }

    private static Map<String, Object> json(SourceLine line) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", line.file());
        json.put("line", line.line());
        json.put("class", line.className());
        json.put("method", line.method());
        return json;
    }
}
