package vblank.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import vblank.api.Console;
import vblank.api.Screen;

class SceneStackTest {
    private final SceneStack scenes = new SceneStack();
    private final List<String> log = new ArrayList<>();
    private final Console console = Stubs.recording(Console.class, log);

    private class Named implements Scene {
        private final String name;

        Named(String name) {
            this.name = name;
        }

        @Override
        public void update(Console console) {
            log.add("update " + name);
        }

        @Override
        public void draw(Screen screen) {
            log.add("draw " + name);
        }

        @Override
        public boolean isOverlay() {
            return name.equals("pause");
        }

        @Override
        public void onTop() {
            log.add("top " + name);
        }

        @Override
        public void onRemoved() {
            log.add("removed " + name);
        }
    }

    private void stack(String... names) {
        for (String name : names) scenes.push(new Named(name));
        log.clear();
    }

    @Test
    void anUpdateGoesToOneSceneEvenIfThatSceneOpensAnother() {
        stack("title");
        scenes.push(new Named("level") {
            @Override
            public void update(Console console) {
                scenes.push(new Named("pause"));
            }
        });
        scenes.update(console);
        assertEquals(List.of("top level", "top pause"), log);
        scenes.update(console);
        assertEquals(List.of("top level", "top pause", "update pause"), log);
    }

    @Test
    void anOverlayIsDrawnOverTheSceneBelowWithAFreshCameraClipAndEffects() {
        stack("title", "level", "pause");
        scenes.draw(Stubs.recording(Screen.class, log));
        String reset = "camera[0, 0] clip[0, 0, 160, 120] resetEffects[] ";
        assertEquals(reset + "draw level " + reset + "draw pause", String.join(" ", log));
    }

    @Test
    void scenesAreToldWhenTheyLeaveAndWhenTheyComeToTheTop() {
        stack("title", "level", "pause");
        scenes.pop();
        scenes.replace(new Named("boss"));
        scenes.replaceAll(new Named("end"));
        assertEquals(
                "removed pause, top level, removed level, top boss, removed boss, removed title, top end",
                String.join(", ", log));
        assertEquals(1, scenes.size());
    }

    @Test
    void aSceneCoveredAgainAtOnceIsNotToldThatItIsOnTop() {
        stack("title");
        scenes.push(new Named("level") {
            @Override
            public void onRemoved() {
                scenes.push(new Named("scores"));
            }
        });
        scenes.pop();
        assertEquals(List.of("top level", "top scores"), log);
    }

    @Test
    void anEmptyStackDoesNothingAndCannotBePopped() {
        scenes.update(console);
        scenes.draw(Stubs.recording(Screen.class, log));
        assertEquals(List.of(), log);
        Stubs.assertRefused(IllegalStateException.class, "empty", scenes::pop);
    }

    @Test
    void pushingForEverIsStoppedWithAdvice() {
        for (int count = 0; count < SceneStack.MAX_SCENES; count++) stack("level");
        Stubs.assertRefused(IllegalStateException.class, "use replace", () -> stack("one more"));
        scenes.replace(new Named("end"));
        assertEquals(SceneStack.MAX_SCENES, scenes.size());
    }
}
