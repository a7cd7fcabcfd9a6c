package vblank.machine.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cpu       | 18MHz     | 18MHz
            CPU       | 1,3 mhz   | 1.3MHz
            cpu       | 500kHz    | 0.5MHz
            cpu       | 72        | 72MHz
            cpu       | 100000Hz  | 0.1MHz
            cpu       | 500MHz    | 500MHz
            mode      | TRIPLE    | triple
            loop      | FIXED     | fixed
            vsync     | Off       | off
            tick_rate | 59        | 59
            """)
    void readsWhatPeopleType(String key, String typed, String meant) {
        assertEquals(meant, Settings.DEFAULT.with(key, typed).get(key));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cpu       | 0.09MHz | from 0.1MHz to 500MHz
            cpu       | 501     | from 0.1MHz to 500MHz
            cpu       | NaN     | such as 18MHz
            mode      | double  | single, copy, flip or triple
            vsync     | maybe   | on or off
            tick-rate | 0       | from 1 to 1000
            load      | -1      | from 0 to
            speed     | 1       | is not a setting
            """)
    void refusesTheRestAndSaysWhatWouldDo(String key, String typed, String advice) {
        String message = assertThrows(IllegalArgumentException.class, () -> Settings.DEFAULT.with(key, typed))
                .getMessage();
        assertTrue(message.contains(advice), message);
    }
}
