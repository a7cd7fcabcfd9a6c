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
"%JAVA%" %VBLANK_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:unbuilt
echo vblank: "%JAR%" is not built yet. Run 'mvn package -DskipTests' first. 1>&2
exit /b 2

:nojava
echo vblank: Java was not found. Install a JDK, 17 or newer, and put it on the PATH or in JAVA_HOME. 1>&2
exit /b 2
