@echo off
rem Starts Risuskit. Double-click it.
setlocal
title Risuskit
rem Explorer may not yet know of a uv that has just been installed.
set "PATH=%PATH%;%USERPROFILE%\.local\bin;%LOCALAPPDATA%\Microsoft\WinGet\Links"
pushd "%~dp0"
if not exist start.py goto zipped
where /q uv
if errorlevel 1 goto no_uv
uv run start.py %*
if %errorlevel% equ 0 exit /b 0
echo.
echo Risuskit has stopped, for the reason above. Its first start needs the internet.
goto wait

:zipped
echo Unzip the whole download first: right-click it, and choose Extract All.
echo Then double-click this file in the new folder.
goto wait

:no_uv
echo Risuskit needs uv, a small free program that fetches everything else.
echo This page has one line to paste into PowerShell, which installs it:
echo.
echo     https://docs.astral.sh/uv/getting-started/installation/
echo.
echo Then double-click this file again.

:wait
echo.
pause
exit /b 1
