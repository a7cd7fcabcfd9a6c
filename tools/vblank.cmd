@echo off
rem Runs Vblank from a checkout, or from an unpacked release where vblank.jar lies beside this file.
setlocal
set "JAR=%~dp0vblank.jar"
if not exist "%JAR%" set "JAR=%~dp0cli\target\vblank.jar"
if not exist "%JAR%" goto unbuilt

set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%JAVA%" goto run
set "JAVA=java"
where java >nul 2>nul || goto nojava

:run
set "QUICK="
set "SHARE="
if not "%~1"=="" if not "%~1"=="play" if not "%~1"=="edit" goto start

rem The window needs a quick start and little memory, not top speed. The sh launcher does the same.
set "QUICK=-XX:TieredStopAtLevel=1 -XX:-UsePerfData"
rem Java does not start if it is given two collectors, so the user's own options rule out ours.
if not defined VBLANK_OPTS if not defined JAVA_TOOL_OPTIONS if not defined JDK_JAVA_OPTIONS if not defined _JAVA_OPTIONS set "QUICK=%QUICK% -XX:+UseSerialGC -Xms32m -Xmn4m"

rem The first run lists the classes that it loads, and leaves an archive of them for later runs.
set "CACHE=%LOCALAPPDATA%\Vblank"
if defined VBLANK_HOME set "CACHE=%VBLANK_HOME%"
set "ARCHIVE=%CACHE%\classes.jsa"
set "LIST=%CACHE%\classes-%RANDOM%.list"
if not exist "%CACHE%\" mkdir "%CACHE%" 2>nul
if not exist "%CACHE%\" goto start
set SHARE=-Xlog:disable "-XX:SharedArchiveFile=%ARCHIVE%" "-Dvblank.archive=%ARCHIVE%"
if exist "%ARCHIVE%" goto start
set SHARE=-Xlog:disable "-XX:DumpLoadedClassList=%LIST%" "-Dvblank.archive=%ARCHIVE%" "-Dvblank.archive.list=%LIST%"

:start
rem Without the first option, an exception that a cartridge throws often loses its message and its line.
"%JAVA%" -XX:-OmitStackTraceInFastThrow %QUICK% %SHARE% %VBLANK_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:unbuilt
echo vblank: "%JAR%" is not built yet. Run 'mvn package -DskipTests' first. 1>&2
exit /b 2

:nojava
echo vblank: Java was not found. Install a JDK, 17 or newer, and put it on the PATH or in JAVA_HOME. 1>&2
exit /b 2
