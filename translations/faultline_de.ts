<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>faultline::AnswerBar</name>
    <message>
        <source>Apply the Fix</source>
        <translation>Korrektur anwenden</translation>
    </message>
    <message>
        <source>Undo the Fix</source>
        <translation>Korrektur zurücknehmen</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Write the fix to your files, and run the failing tests again</source>
        <translation>Die Korrektur in Ihre Dateien schreiben und die fehlschlagenden Tests erneut ausführen</translation>
    </message>
    <message>
        <source>&amp;Record the Bug as Solved…</source>
        <translation>Fehler als &amp;gelöst festhalten…</translation>
    </message>
    <message>
        <source>&amp;Write a Memory Entry on This Cause…</source>
        <translation>&amp;Eintrag zu dieser Ursache schreiben…</translation>
    </message>
    <message>
        <source>The suspects have not been ranked yet.</source>
        <translation>Die Verdächtigen sind noch nicht geordnet.</translation>
    </message>
    <message numerus="yes">
        <source>The %n test(s) that failed now pass.</source>
        <translation>
            <numerusform>Der fehlgeschlagene Test besteht jetzt.</numerusform>
            <numerusform>Die %n fehlgeschlagenen Tests bestehen jetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fix is in your files now.</source>
        <translation>Die Korrektur steht jetzt in Ihren Dateien.</translation>
    </message>
    <message>
        <source>Best guess:</source>
        <translation>Beste Vermutung:</translation>
    </message>
    <message>
        <source>A fix that passes:</source>
        <translation>Eine Korrektur, die besteht:</translation>
    </message>
    <message>
        <source>Proven:</source>
        <translation>Bewiesen:</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Gründe zeigen</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Show the Change</source>
        <translation>Änderung zeigen</translation>
    </message>
    <message>
        <source>Find the Cause</source>
        <translation>Ursache finden</translation>
    </message>
    <message>
        <source>Run the Tests…</source>
        <translation>Tests ausführen…</translation>
    </message>
    <message>
        <source>Try an Edit</source>
        <translation>Änderung ausprobieren</translation>
    </message>
</context>
<context>
    <name>faultline::Autosaver</name>
    <message>
        <source>Investigations cannot be saved. %1</source>
        <translation>Untersuchungen können nicht gespeichert werden. %1</translation>
    </message>
</context>
<context>
    <name>faultline::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>The whole message</source>
        <translation>Die ganze Meldung</translation>
    </message>
</context>
<context>
    <name>faultline::CallsPane</name>
    <message>
        <source>Called by</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>None in the code that was measured.</source>
        <translation>Keine im gemessenen Code.</translation>
    </message>
    <message>
        <source>in a failure</source>
        <translation>in einem Fehlschlag</translation>
    </message>
</context>
<context>
    <name>faultline::ChangesButton</name>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Since the &amp;Last Commit</source>
        <translation>Seit dem &amp;letzten Commit</translation>
    </message>
    <message>
        <source>Since a &amp;Branch or Commit…</source>
        <translation>Seit einem &amp;Branch oder Commit…</translation>
    </message>
    <message>
        <source>Recent Changes</source>
        <translation>Letzte Änderungen</translation>
    </message>
    <message>
        <source>Raise the code that has changed since this branch, tag or commit:</source>
        <translation>Code höher einstufen, der seit diesem Branch, Tag oder Commit geändert wurde:</translation>
    </message>
    <message>
        <source>Show only code with changes that are not committed</source>
        <translation>Nur Code mit nicht committeten Änderungen zeigen</translation>
    </message>
    <message>
        <source>Show only code that has changed since %1</source>
        <translation>Nur Code zeigen, der seit %1 geändert wurde</translation>
    </message>
</context>
<context>
    <name>faultline::CondensationModel</name>
    <message>
        <source>you kept</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>you dropped</source>
        <translation>abgewählt</translation>
    </message>
    <message>
        <source>model kept</source>
        <translation>Modellwahl</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>out in round 1</source>
        <translation>raus in Runde 1</translation>
    </message>
    <message>
        <source>out in round 2</source>
        <translation>raus in Runde 2</translation>
    </message>
    <message>
        <source>out in round 3</source>
        <translation>raus in Runde 3</translation>
    </message>
</context>
<context>
    <name>faultline::CondensationPane</name>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Forget what you kept and dropped</source>
        <translation>Vergessen, was Sie behalten und abgewählt haben</translation>
    </message>
    <message>
        <source>Condensation</source>
        <translation>Eingrenzung</translation>
    </message>
    <message>
        <source>You have dropped %1.</source>
        <translation>Sie haben %1 verworfen.</translation>
    </message>
</context>
<context>
    <name>faultline::CondensationTree</name>
    <message>
        <source>Classes and methods</source>
        <translation>Klassen und Methoden</translation>
    </message>
</context>
<context>
    <name>faultline::ConfirmationPane</name>
    <message>
        <source>This Is the Bug…</source>
        <translation>Das ist der Fehler…</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Record the bug as solved, so that Faultline can learn from it (Ctrl+B)</source>
        <translation>Den Fehler als gelöst erfassen, damit Faultline daraus lernen kann (Strg+B)</translation>
    </message>
    <message>
        <source>The code at this line is not in the ranking.</source>
        <translation>Der Code in dieser Zeile steht nicht in der Rangliste.</translation>
    </message>
    <message>
        <source>Choose a suspect to see its reasons.</source>
        <translation>Wählen Sie einen Verdächtigen, um die Gründe zu sehen.</translation>
    </message>
    <message>
        <source>Built-in reasons</source>
        <translation>Gründe der integrierten Engine</translation>
    </message>
    <message>
        <source>The model&apos;s path</source>
        <translation>Der Weg des Modells</translation>
    </message>
    <message>
        <source>How sure is this?</source>
        <translation>Wie sicher ist das?</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Indizien</translation>
    </message>
    <message>
        <source>Chances are measured on first guesses, so none is given once you have ruled that out.</source>
        <translation>Wahrscheinlichkeiten sind an ersten Vermutungen gemessen. Haben Sie diese ausgeschlossen, wird keine mehr genannt.</translation>
    </message>
</context>
<context>
    <name>faultline::DismissMenu</name>
    <message>
        <source>&amp;Rule Out</source>
        <translation>&amp;Ausschließen</translation>
    </message>
    <message>
        <source>Not This &amp;Line</source>
        <translation>Nicht diese &amp;Zeile</translation>
    </message>
    <message>
        <source>Not This &amp;Method</source>
        <translation>Nicht diese &amp;Methode</translation>
    </message>
    <message>
        <source>Not This &amp;Class</source>
        <translation>Nicht diese &amp;Klasse</translation>
    </message>
    <message>
        <source>Not This &amp;File</source>
        <translation>Nicht diese &amp;Datei</translation>
    </message>
    <message>
        <source>Suspect Again</source>
        <translation>Doch verdächtig</translation>
    </message>
    <message>
        <source>Not This</source>
        <translation>Nicht hier</translation>
    </message>
    <message>
        <source>Put it back in the ranking (Ctrl+D)</source>
        <translation>Wieder in die Rangliste aufnehmen (Strg+D)</translation>
    </message>
    <message>
        <source>Rule it out and go on to the next suspect (Ctrl+D)</source>
        <translation>Ausschließen und zum nächsten Verdächtigen gehen (Strg+D)</translation>
    </message>
</context>
<context>
    <name>faultline::EditBar</name>
    <message>
        <source>Try the Edit</source>
        <translation>Änderung erproben</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Run the tests with your edit, in the sandbox (Ctrl+Enter)</source>
        <translation>Die Tests mit Ihrer Änderung in der Sandbox ausführen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Running the tests with your edit…</source>
        <translation>Die Tests laufen mit Ihrer Änderung…</translation>
    </message>
    <message>
        <source>Type a change below. Your file stays as it is until you apply a fix.</source>
        <translation>Tippen Sie unten eine Änderung. Ihre Datei bleibt, wie sie ist, bis Sie eine Korrektur anwenden.</translation>
    </message>
</context>
<context>
    <name>faultline::EngineChoice</name>
    <message>
        <source>A removed model</source>
        <translation>Ein entferntes Modell</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>%1 formula only</source>
        <translation>Nur Formel %1</translation>
    </message>
    <message>
        <source>With a model: %1</source>
        <translation>Mit Modell: %1</translation>
    </message>
    <message>
        <source>Set up a model…</source>
        <translation>Modell einrichten…</translation>
    </message>
    <message>
        <source>%1, memory off</source>
        <translation>%1, ohne Gedächtnis</translation>
    </message>
    <message>
        <source>A recorded model</source>
        <translation>Aufgezeichnetes Modell</translation>
    </message>
</context>
<context>
    <name>faultline::EntriesPane</name>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Put it in force</source>
        <translation>In Kraft setzen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change it, and approve it if you like</source>
        <translation>Ändern und auf Wunsch freigeben</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Turn the proposal down</source>
        <translation>Den Vorschlag ablehnen</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Stilllegen</translation>
    </message>
    <message>
        <source>Take it out of force</source>
        <translation>Außer Kraft setzen</translation>
    </message>
    <message>
        <source>The chosen entry</source>
        <translation>Der gewählte Eintrag</translation>
    </message>
</context>
<context>
    <name>faultline::EntryEditor</name>
    <message>
        <source>Save as Proposal</source>
        <translation>Als Vorschlag speichern</translation>
    </message>
    <message>
        <source>Save and Approve</source>
        <translation>Speichern und freigeben</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save it for review (Ctrl+S)</source>
        <translation>Zur Prüfung speichern (Strg+S)</translation>
    </message>
    <message>
        <source>Save it and put it in force (Ctrl+Enter)</source>
        <translation>Speichern und in Kraft setzen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>any; * stands for any text</source>
        <translation>beliebig; * steht für jeden Text</translation>
    </message>
    <message>
        <source>Only when the failure matches</source>
        <translation>Nur wenn der Fehlschlag passt</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Rule for the built-in engine</source>
        <translation>Regel für die integrierte Engine</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Hochstufen</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Herabstufen</translation>
    </message>
    <message>
        <source>By a factor of</source>
        <translation>Um den Faktor</translation>
    </message>
    <message>
        <source>Test plumbing</source>
        <translation>Testgerüst</translation>
    </message>
    <message>
        <source>Classes to keep</source>
        <translation>Klassen behalten</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>Methods to keep</source>
        <translation>Methoden behalten</translation>
    </message>
    <message>
        <source>Its file has gone or cannot be read. Saving makes a new entry, and leaves that file alone.</source>
        <translation>Die Datei fehlt oder ist nicht lesbar. Speichern legt einen neuen Eintrag an und lässt diese Datei unberührt.</translation>
    </message>
    <message>
        <source>It has changed on disk meanwhile. If you save, this version moves to its history:</source>
        <translation>Der Eintrag wurde inzwischen auf dem Datenträger geändert. Wenn Sie speichern, wandert diese Version in seinen Verlauf:</translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>Neuer Eintrag</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>What should whoever hunts the next bug know? It is shown in the review, and a model reads it at its step.</source>
        <translation>Was sollte wissen, wer den nächsten Fehler sucht? Es erscheint in der Analyse, und ein Modell liest es in seinem Schritt.</translation>
    </message>
</context>
<context>
    <name>faultline::EntryEffectPane</name>
    <message>
        <source>Try with a Model…</source>
        <translation>Mit Modell erproben…</translation>
    </message>
    <message>
        <source>Ranks without and with the entry</source>
        <translation>Ränge ohne und mit dem Eintrag</translation>
    </message>
    <message>
        <source>Tried on the solved bugs</source>
        <translation>An den gelösten Fehlern erprobt</translation>
    </message>
    <message>
        <source>Choose an entry to see what it does to each bug&apos;s rank.</source>
        <translation>Wählen Sie einen Eintrag, um seine Wirkung auf den Rang jedes Fehlers zu sehen.</translation>
    </message>
    <message>
        <source>There is no solved bug to try it on.</source>
        <translation>Es gibt keinen gelösten Fehler zum Erproben.</translation>
    </message>
    <message>
        <source>The fault&apos;s rank without it and with it, by the model %1.</source>
        <translation>Der Rang des Fehlers ohne und mit dem Eintrag, laut Modell %1.</translation>
    </message>
    <message>
        <source>It has no rule, so only a model can be swayed by it.</source>
        <translation>Der Eintrag hat keine Regel und kann daher nur ein Modell beeinflussen.</translation>
    </message>
    <message>
        <source>Ranking the solved bugs…</source>
        <translation>Ranglisten der gelösten Fehler werden erstellt…</translation>
    </message>
    <message>
        <source>The fault&apos;s rank without it and with it, by the built-in engine.</source>
        <translation>Der Rang des Fehlers ohne und mit dem Eintrag, laut integrierter Engine.</translation>
    </message>
    <message numerus="yes">
        <source>Replay %n solved bug(s) without the entry and with it</source>
        <translation>
            <numerusform>%n gelösten Fehler ohne und mit dem Eintrag nachspielen</numerusform>
            <numerusform>%n gelöste Fehler ohne und mit dem Eintrag nachspielen</numerusform>
        </translation>
    </message>
    <message>
        <source>It has stopped. Start takes it up from here.</source>
        <translation>Angehalten. „Start“ macht hier weiter.</translation>
    </message>
</context>
<context>
    <name>faultline::EntryList</name>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>Alle Schritte</translation>
    </message>
    <message>
        <source>Search the entries</source>
        <translation>Einträge durchsuchen</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Change proposed</source>
        <translation>Änderung vorgeschlagen</translation>
    </message>
    <message>
        <source>To review (%1)</source>
        <translation>Zu prüfen (%1)</translation>
    </message>
    <message>
        <source>Approved (%1)</source>
        <translation>Freigegeben (%1)</translation>
    </message>
    <message>
        <source>Rejected (%1)</source>
        <translation>Abgelehnt (%1)</translation>
    </message>
    <message>
        <source>Retired (%1)</source>
        <translation>Stillgelegt (%1)</translation>
    </message>
    <message>
        <source>Flagged (%1)</source>
        <translation>Markiert (%1)</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Alle (%1)</translation>
    </message>
    <message>
        <source>Nothing awaits review.</source>
        <translation>Es gibt nichts zu prüfen.</translation>
    </message>
    <message>
        <source>No entry matches the filters.</source>
        <translation>Kein Eintrag passt zu den Filtern.</translation>
    </message>
    <message>
        <source>No entries yet. Find Past Bugs takes solved bugs from your git history, and Learn proposes entries from those. New Entry writes one by hand.</source>
        <translation>Noch keine Einträge. „Frühere Fehler finden“ holt gelöste Fehler aus der Git-Historie, und „Lernen“ schlägt daraus Einträge vor. Mit „Neuer Eintrag“ schreiben Sie selbst einen.</translation>
    </message>
</context>
<context>
    <name>faultline::ExportActions</name>
    <message>
        <source>&amp;Save as a File…</source>
        <translation>Als &amp;Datei speichern…</translation>
    </message>
    <message>
        <source>Save as an E&amp;xercise…</source>
        <translation>Als Üb&amp;ung speichern…</translation>
    </message>
    <message>
        <source>Export a &amp;Report…</source>
        <translation>Bericht e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Copy as Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>Der Bericht ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Faultline investigation</source>
        <translation>Faultline-Untersuchung</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Saved as %1. It opens without the project.</source>
        <translation>Als %1 gespeichert. Die Datei lässt sich ohne das Projekt öffnen.</translation>
    </message>
    <message>
        <source>Also save the model&apos;s &amp;prompts and replies, which may quote other files</source>
        <translation>Auch &amp;Prompts und Antworten des Modells speichern; sie können weitere Dateien zitieren</translation>
    </message>
</context>
<context>
    <name>faultline::FailuresPane</name>
    <message>
        <source>Failing tests</source>
        <translation>Fehlgeschlagene Tests</translation>
    </message>
    <message>
        <source>Failures to investigate</source>
        <translation>Zu untersuchende Fehlschläge</translation>
    </message>
    <message>
        <source>Failures in one group probably have one cause. Choose a group to rank for it alone.</source>
        <translation>Fehlschläge einer Gruppe haben wohl dieselbe Ursache. Wählen Sie eine Gruppe, um die Rangliste nur für sie zu erstellen.</translation>
    </message>
    <message>
        <source>Some failures</source>
        <translation>Einige Fehlschläge</translation>
    </message>
    <message>
        <source>No failing test.</source>
        <translation>Kein fehlgeschlagener Test.</translation>
    </message>
    <message>
        <source>Make a &amp;Group of the Selected Tests</source>
        <translation>Ausgewählte Tests &amp;gruppieren</translation>
    </message>
    <message>
        <source>Set &amp;Aside</source>
        <translation>&amp;Zurückstellen</translation>
    </message>
    <message>
        <source>&amp;Put Back and Group Automatically</source>
        <translation>&amp;Wieder aufnehmen und automatisch gruppieren</translation>
    </message>
    <message>
        <source>Merge, split or set aside</source>
        <translation>Zusammenführen, teilen oder zurückstellen</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message numerus="yes">
        <source>All, in %n group(s)</source>
        <translation>
            <numerusform>Alle, in %n Gruppe</numerusform>
            <numerusform>Alle, in %n Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Group %1 (%2): %3</source>
        <translation>Gruppe %1 (%2): %3</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>aside</source>
        <translation>zurückgestellt</translation>
    </message>
    <message>
        <source>Choose a Group</source>
        <translation>Gruppe wählen</translation>
    </message>
</context>
<context>
    <name>faultline::FindBar</name>
    <message>
        <source>Find in this file</source>
        <translation>In dieser Datei suchen</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>Vorheriger Treffer (Umschalt+Eingabe)</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>Nächster Treffer (Eingabe)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>faultline::HeatmapPage</name>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>Lines known to have run: %1</source>
        <translation>Nachweislich ausgeführte Zeilen: %1</translation>
    </message>
    <message>
        <source>No suspect</source>
        <translation>Kein Verdacht</translation>
    </message>
    <message>
        <source>The leading suspects</source>
        <translation>Die führenden Verdächtigen</translation>
    </message>
    <message>
        <source>Open in Triage</source>
        <translation>In der Triage öffnen</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Verdächtige</translation>
    </message>
    <message>
        <source>Only the code that the failing tests reach. The five leaders are enlarged.</source>
        <translation>Nur der Code, den die fehlschlagenden Tests erreichen. Die ersten fünf sind vergrößert.</translation>
    </message>
    <message>
        <source>Whole Project</source>
        <translation>Ganzes Projekt</translation>
    </message>
    <message>
        <source>All of the project&apos;s source, coloured by suspicion</source>
        <translation>Der ganze Quelltext, nach Verdacht gefärbt</translation>
    </message>
    <message>
        <source>All of the project&apos;s source, coloured by how much of it ran</source>
        <translation>Der ganze Quelltext, gefärbt nach dem Anteil, der lief</translation>
    </message>
    <message>
        <source>Size is the amount of code. Click to read; double-click to zoom in, right-click to zoom out.</source>
        <translation>Größe ist Codemenge. Klick: lesen. Doppelklick: vergrößern. Rechtsklick: verkleinern.</translation>
    </message>
</context>
<context>
    <name>faultline::HistoryDialog</name>
    <message>
        <source>Find Past Bugs</source>
        <translation>Frühere Fehler finden</translation>
    </message>
    <message>
        <source>Test command</source>
        <translation>Testbefehl</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Minutes at most</source>
        <translation>Höchstens Minuten</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Download a coverage tool into Faultline&apos;s cache, if one is needed</source>
        <translation>Bei Bedarf ein Abdeckungswerkzeug in Faultlines Cache herunterladen</translation>
    </message>
    <message>
        <source>Let the tests use the network</source>
        <translation>Die Tests dürfen das Netzwerk nutzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Faultline undoes the newest fixes in the git history one by one, and runs the tests. If some then fail, that is a solved bug. It all happens in a sandbox, so your files stay as they are.</source>
        <translation>Faultline nimmt die neuesten Korrekturen der Git-Historie einzeln zurück und führt die Tests aus. Schlagen dann welche fehl, ist das ein gelöster Fehler. Alles geschieht in einer Sandbox, Ihre Dateien bleiben also, wie sie sind.</translation>
    </message>
    <message>
        <source>Find past bugs</source>
        <translation>Frühere Fehler finden</translation>
    </message>
</context>
<context>
    <name>faultline::HistoryPane</name>
    <message>
        <source>The line&apos;s last change</source>
        <translation>Letzte Änderung der Zeile</translation>
    </message>
    <message>
        <source>Git knows no history of this line.</source>
        <translation>Git kennt keine Historie dieser Zeile.</translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkBar</name>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your name, for the hand-in</source>
        <translation>Ihr Name, für die Abgabe</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Save the Hand-in…</source>
        <translation>Abgabe speichern…</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Übung %1 von %2</translation>
    </message>
    <message>
        <source>%1, answered</source>
        <translation>%1, beantwortet</translation>
    </message>
    <message>
        <source>Find the line that makes these tests fail. Click it in the source, pick it, and explain what is wrong.</source>
        <translation>Finden Sie die Zeile, an der diese Tests scheitern. Klicken Sie sie im Quelltext an, wählen Sie sie, und erklären Sie, was falsch ist.</translation>
    </message>
    <message>
        <source>The source may hold the faults of other exercises too.</source>
        <translation>Der Quelltext kann auch die Fehler anderer Übungen enthalten.</translation>
    </message>
    <message>
        <source>Type your name first, so that your teacher knows whose hand-in this is.</source>
        <translation>Geben Sie zuerst Ihren Namen ein, damit Ihre Lehrkraft weiß, von wem die Abgabe ist.</translation>
    </message>
    <message>
        <source>Save the Hand-in</source>
        <translation>Abgabe speichern</translation>
    </message>
    <message>
        <source>Faultline hand-in</source>
        <translation>Faultline-Abgabe</translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Make Homework</source>
        <translation>Hausaufgabe erstellen</translation>
    </message>
    <message>
        <source>Tick solved bugs, have faults planted, or add saved exercises. Nothing is written until you save.</source>
        <translation>Haken Sie gelöste Fehler an, lassen Sie Fehler einbauen, oder fügen Sie gespeicherte Übungen hinzu. Geschrieben wird erst beim Speichern.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Such as Week 3</source>
        <translation>Etwa Woche 3</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>&amp;Aufgabe</translation>
    </message>
    <message>
        <source>By default: find the line that makes these tests fail, and explain</source>
        <translation>Vorgabe: die Zeile finden, an der die Tests scheitern, und erklären</translation>
    </message>
    <message>
        <source>The folder that holds the source and the tests</source>
        <translation>Der Ordner mit dem Quelltext und den Tests</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Project Folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>Solved bugs and saved exercises</source>
        <translation>Gelöste Fehler und gespeicherte Übungen</translation>
    </message>
    <message>
        <source>Add Saved Exercises…</source>
        <translation>Gespeicherte Übungen…</translation>
    </message>
    <message>
        <source>For faults that you have planted by hand, and saved with File ▸ Save as an Exercise</source>
        <translation>Für Fehler, die Sie selbst eingebaut und mit Datei ▸ Als Übung speichern gesichert haben</translation>
    </message>
    <message>
        <source>Saved Exercises</source>
        <translation>Gespeicherte Übungen</translation>
    </message>
    <message>
        <source>&amp;Solved bugs</source>
        <translation>&amp;Gelöste Fehler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Faults to plant</source>
        <translation>Einzubauende Fehler</translation>
    </message>
    <message>
        <source>In a sandbox, so your files stay as they are.</source>
        <translation>Ihre Dateien bleiben unberührt.</translation>
    </message>
    <message>
        <source>Download a coverage tool into Faultline&apos;s cache, if one is needed</source>
        <translation>Bei Bedarf ein Abdeckungswerkzeug in Faultlines Cache herunterladen</translation>
    </message>
    <message>
        <source>Test &amp;command</source>
        <translation>Test&amp;befehl</translation>
    </message>
    <message>
        <source>For marks: the answers are not in the students&apos; file</source>
        <translation>Zur Bewertung: Die Datei der Lernenden enthält keine Lösungen</translation>
    </message>
    <message>
        <source>For practice: students can check their picks</source>
        <translation>Zum Üben: Die Lernenden können ihre Wahl prüfen</translation>
    </message>
    <message>
        <source>P&amp;urpose</source>
        <translation>&amp;Zweck</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>A hint that students can open</source>
        <translation>Ein Hinweis, der sich öffnen lässt</translation>
    </message>
    <message>
        <source>Shown from the start</source>
        <translation>Von Anfang an sichtbar</translation>
    </message>
    <message>
        <source>None. Find Past Bugs, on the Memory page, takes them from a git history.</source>
        <translation>Keine. „Frühere Fehler finden“ auf der Seite Gedächtnis holt sie aus der Git-Historie.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) ready to save.</source>
        <translation>
            <numerusform>%n Übung ist zum Speichern bereit.</numerusform>
            <numerusform>%n Übungen sind zum Speichern bereit.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Save the Homework</source>
        <translation>Hausaufgabe speichern</translation>
    </message>
    <message>
        <source>Faultline homework</source>
        <translation>Faultline-Hausaufgabe</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Make the Exercises</source>
        <translation>Übungen erstellen</translation>
    </message>
    <message>
        <source>The exercises have not been saved. Cancel again to discard them.</source>
        <translation>Die Übungen sind nicht gespeichert. Brechen Sie noch einmal ab, um sie zu verwerfen.</translation>
    </message>
    <message>
        <source>The fault of exercise %1 is at %2.</source>
        <translation>Der Fehler von Übung %1 liegt bei %2.</translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkDocument</name>
    <message>
        <source>%1, exercise %2</source>
        <translation>%1, Übung %2</translation>
    </message>
    <message>
        <source>That hand-in belongs to another homework, “%1”.</source>
        <translation>Diese Abgabe gehört zu einer anderen Hausaufgabe, „%1“.</translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkPage</name>
    <message>
        <source>Failing tests</source>
        <translation>Fehlgeschlagene Tests</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Verdächtige</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The failure</source>
        <translation>Der Fehlschlag</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Suspect lines, by chance of the bug</source>
        <translation>Verdächtige Zeilen, nach Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Hints. Your hand-in says which you have opened.</source>
        <translation>Hinweise. Ihre Abgabe vermerkt, welche Sie geöffnet haben.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>The fault is in this method:</source>
        <translation>Der Fehler liegt in dieser Methode:</translation>
    </message>
    <message>
        <source>The fault is in this file:</source>
        <translation>Der Fehler liegt in dieser Datei:</translation>
    </message>
    <message>
        <source>Why line %1 may be at fault</source>
        <translation>Warum Zeile %1 fehlerhaft sein könnte</translation>
    </message>
    <message>
        <source>Click a line that a failing test ran to see what speaks for it.</source>
        <translation>Klicken Sie eine Zeile an, die ein fehlschlagender Test ausgeführt hat, um zu sehen, was für sie spricht.</translation>
    </message>
</context>
<context>
    <name>faultline::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The folder that holds the source and the tests</source>
        <translation>Der Ordner mit dem Quelltext und den Tests</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Java, Python, C, C++, Go, Node, Rust or .NET. It is enough for a first answer.</source>
        <translation>Java, Python, C, C++, Go, Node, Rust oder .NET. Das genügt für eine erste Antwort.</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>D&amp;ateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Run the &amp;Tests Instead…</source>
        <translation>Stattdessen &amp;Tests ausführen…</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>Test and coverage &amp;reports</source>
        <translation>Test- und Abdeckungs&amp;berichte</translation>
    </message>
    <message>
        <source>No reports? Paste a &amp;stack trace or console log</source>
        <translation>Keine Berichte? Fügen Sie einen &amp;Stacktrace oder ein Konsolenprotokoll ein</translation>
    </message>
    <message>
        <source>Project Folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>Reports or Archives</source>
        <translation>Berichte oder Archive</translation>
    </message>
    <message>
        <source>Folder of Reports</source>
        <translation>Ordner mit Berichten</translation>
    </message>
    <message>
        <source>Choose a project, and its reports will be found.</source>
        <translation>Wählen Sie ein Projekt; seine Berichte werden dann gesucht.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Looking for reports…</source>
        <translation>Berichte werden gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n file(s))</source>
        <translation>
            <numerusform>%1 (%n Datei)</numerusform>
            <numerusform>%1 (%n Dateien)</numerusform>
        </translation>
    </message>
    <message>
        <source>None found in the project. Add some, or have Faultline run the tests.</source>
        <translation>Keine im Projekt gefunden. Fügen Sie welche hinzu oder lassen Sie Faultline die Tests ausführen.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n report(s) in the project.</source>
        <translation>
            <numerusform>%n Bericht im Projekt gefunden.</numerusform>
            <numerusform>%n Berichte im Projekt gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>von Ihnen hinzugefügt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>the latest</source>
        <translation>der letzte</translation>
    </message>
    <message>
        <source>Those that are not from the latest run are left out.</source>
        <translation>Berichte, die nicht vom letzten Lauf stammen, werden ausgelassen.</translation>
    </message>
</context>
<context>
    <name>faultline::InsightsPage</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Open Runs…</source>
        <translation>Läufe öffnen…</translation>
    </message>
    <message>
        <source>Save the Chart…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Trichter</translation>
    </message>
    <message>
        <source>What condensation keeps</source>
        <translation>Was die Eingrenzung behält</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Through the stages</source>
        <translation>Über die Phasen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>For each stage</source>
        <translation>Je Phase</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Tokens and money</source>
        <translation>Tokens und Geld</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>Accuracy on solved bugs</source>
        <translation>Treffer bei gelösten Fehlern</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Saved runs of evaluate</source>
        <translation>Läufe von evaluate</translation>
    </message>
    <message>
        <source>The chart&apos;s values</source>
        <translation>Die Werte des Diagramms</translation>
    </message>
    <message>
        <source>Saved Runs</source>
        <translation>Gespeicherte Läufe</translation>
    </message>
    <message>
        <source>This chart needs an investigation.</source>
        <translation>Dieses Diagramm braucht eine Untersuchung.</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
</context>
<context>
    <name>faultline::LessonBar</name>
    <message>
        <source>Reveal the Answer</source>
        <translation>Antwort aufdecken</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The fault is at %1.</source>
        <translation>Der Fehler liegt bei %1.</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Where is the bug?</source>
        <translation>Wo ist der Fehler?</translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · Schritt %2 von %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Check the Chosen Line</source>
        <translation>Gewählte Zeile prüfen</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Der Lauf wird gelesen…</translation>
    </message>
</context>
<context>
    <name>faultline::LineTestsPane</name>
    <message>
        <source>Tests that ran the line</source>
        <translation>Tests, die die Zeile ausgeführt haben</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Choose a line to see the tests that ran it.</source>
        <translation>Wählen Sie eine Zeile, um die Tests zu sehen, die sie ausgeführt haben.</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>No coverage report mentions this line.</source>
        <translation>Kein Abdeckungsbericht erwähnt diese Zeile.</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Lief</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Lief nicht</translation>
    </message>
    <message>
        <source>No test ran this line.</source>
        <translation>Kein Test hat diese Zeile ausgeführt.</translation>
    </message>
    <message>
        <source>This line ran outside the tests, as code does that runs when a file is loaded.</source>
        <translation>Diese Zeile lief außerhalb der Tests, wie Code, der beim Laden einer Datei läuft.</translation>
    </message>
</context>
<context>
    <name>faultline::LocalServer</name>
    <message>
        <source>The server has ended. Its log below says why.</source>
        <translation>Der Server hat sich beendet. Den Grund nennt sein Protokoll unten.</translation>
    </message>
    <message>
        <source>%1 cannot be started. Install llama.cpp, or name its llama-server program.</source>
        <translation>%1 lässt sich nicht starten. Installieren Sie llama.cpp oder geben Sie dessen Programm llama-server an.</translation>
    </message>
    <message>
        <source>Choose a GGUF file, or give a hub name in the form USER/REPOSITORY.</source>
        <translation>Wählen Sie eine GGUF-Datei oder geben Sie einen Hub-Namen der Form BENUTZER/REPOSITORY an.</translation>
    </message>
    <message>
        <source>The endpoint must be 127.0.0.1 with a port, such as http://127.0.0.1:8089.</source>
        <translation>Der Endpunkt muss 127.0.0.1 mit einem Port sein, etwa http://127.0.0.1:8089.</translation>
    </message>
    <message>
        <source>Port %1 is in use. Put another in the endpoint.</source>
        <translation>Port %1 ist belegt. Tragen Sie im Endpunkt einen anderen ein.</translation>
    </message>
</context>
<context>
    <name>faultline::MainWindow</name>
    <message>
        <source>Faultline</source>
        <translation>Faultline</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Te&amp;sts</source>
        <translation>Te&amp;sts</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Change the Import…</source>
        <translation>Import ändern…</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelle…</translation>
    </message>
    <message>
        <source>Some of the project&apos;s memory cannot be read, and is left out.</source>
        <translation>Ein Teil des Projektgedächtnisses ist nicht lesbar und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Recorded as solved, with the fault in %1.</source>
        <translation>Als gelöst erfasst, mit dem Fehler in %1.</translation>
    </message>
    <message>
        <source>Show in Memory</source>
        <translation>Im Gedächtnis zeigen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import a project and its reports (Ctrl+O)</source>
        <translation>Ein Projekt und seine Berichte importieren (Strg+O)</translation>
    </message>
    <message>
        <source>&amp;Paste a Stack Trace…</source>
        <translation>&amp;Stacktrace einfügen…</translation>
    </message>
    <message>
        <source>&amp;Open a Saved File…</source>
        <translation>Gespeicherte Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>Open a Project&apos;s &amp;Memory…</source>
        <translation>&amp;Gedächtnis eines Projekts öffnen…</translation>
    </message>
    <message>
        <source>Project Folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>Re&amp;load the Reports</source>
        <translation>Berichte neu &amp;laden</translation>
    </message>
    <message>
        <source>What C&amp;hanged Since the Last Run…</source>
        <translation>Ä&amp;nderungen seit dem letzten Lauf…</translation>
    </message>
    <message>
        <source>&amp;What Was Read…</source>
        <translation>&amp;Was gelesen wurde…</translation>
    </message>
    <message>
        <source>Map a &amp;Folder of the Reports…</source>
        <translation>&amp;Ordner der Berichte zuordnen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Open a Saved File</source>
        <translation>Gespeicherte Datei öffnen</translation>
    </message>
    <message>
        <source>%1 – Faultline</source>
        <translation>%1 – Faultline</translation>
    </message>
    <message>
        <source>The tests are still running. This ranking will sharpen as more of them are measured.</source>
        <translation>Die Tests laufen noch. Je mehr davon gemessen sind, desto genauer wird diese Rangliste.</translation>
    </message>
    <message>
        <source>The source has changed since this investigation was saved: %1. You see it as it was.</source>
        <translation>Der Quelltext hat sich seit dem Speichern dieser Untersuchung geändert: %1. Sie sehen den damaligen Stand.</translation>
    </message>
    <message>
        <source>Import Again…</source>
        <translation>Neu importieren…</translation>
    </message>
    <message>
        <source>Some paths in the reports could not be matched to the project&apos;s files.</source>
        <translation>Einige Pfade in den Berichten ließen sich keiner Datei des Projekts zuordnen.</translation>
    </message>
    <message>
        <source>Map a Folder…</source>
        <translation>Ordner zuordnen…</translation>
    </message>
    <message>
        <source>There are more warnings.</source>
        <translation>Es gibt weitere Warnungen.</translation>
    </message>
    <message>
        <source>The fix has been taken back, and your files are as they were.</source>
        <translation>Die Korrektur wurde zurückgenommen, und Ihre Dateien sind wie zuvor.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Te&amp;aching</source>
        <translation>&amp;Lehre</translation>
    </message>
    <message>
        <source>%1 is not a saved investigation or a homework. Use Import for reports.</source>
        <translation>%1 ist weder eine gespeicherte Untersuchung noch eine Hausaufgabe. Berichte öffnen Sie mit Importieren.</translation>
    </message>
</context>
<context>
    <name>faultline::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>faultline::MarkingDialog</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Mark Hand-ins</source>
        <translation>Abgaben bewerten</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsschlüssel</translation>
    </message>
    <message>
        <source>The file ending in .key.json, beside the homework</source>
        <translation>Die Datei mit der Endung .key.json neben der Hausaufgabe</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Their folder, or the path of an archive</source>
        <translation>Ihr Ordner oder der Pfad eines Archivs</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Bewertungen speichern</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>The marks are in %1.</source>
        <translation>Die Bewertungen stehen in %1.</translation>
    </message>
    <message>
        <source>Save the CSV…</source>
        <translation>CSV speichern…</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>A right line gets one point, and another line of the same method half a point. The table also has each student&apos;s explanations, and the hints that they opened. A hand-in can be edited, so that list is their own word.</source>
        <translation>Die richtige Zeile gibt einen Punkt, eine andere Zeile derselben Methode einen halben. Die Tabelle enthält auch die Erklärungen und die geöffneten Hinweise. Eine Abgabe lässt sich bearbeiten; diese Liste beruht also auf Vertrauen.</translation>
    </message>
</context>
<context>
    <name>faultline::MatrixModel</name>
    <message>
        <source>ran</source>
        <translation>ausgeführt</translation>
    </message>
    <message>
        <source>did not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message numerus="yes">
        <source>show %n line(s)</source>
        <translation>
            <numerusform>%n Zeile zeigen</numerusform>
            <numerusform>%n Zeilen zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
</context>
<context>
    <name>faultline::MatrixView</name>
    <message>
        <source>Lines, their counts and their tests</source>
        <translation>Zeilen mit ihren Zählwerten und Tests</translation>
    </message>
    <message>
        <source>More tests</source>
        <translation>Weitere Tests</translation>
    </message>
</context>
<context>
    <name>faultline::MemoryDocument</name>
    <message>
        <source>The entry %1 has changed on disk since, so this step is left as it is.</source>
        <translation>Der Eintrag %1 wurde seitdem auf dem Datenträger geändert, daher bleibt dieser Schritt, wie er ist.</translation>
    </message>
</context>
<context>
    <name>faultline::MemoryPage</name>
    <message>
        <source>New Entry</source>
        <translation>Neuer Eintrag</translation>
    </message>
    <message>
        <source>Learn…</source>
        <translation>Lernen…</translation>
    </message>
    <message>
        <source>Write an entry by hand (Ctrl+N)</source>
        <translation>Einen Eintrag von Hand schreiben (Strg+N)</translation>
    </message>
    <message>
        <source>Have entries proposed from the solved bugs (Ctrl+Shift+L)</source>
        <translation>Aus den gelösten Fehlern Einträge vorschlagen lassen (Strg+Umschalt+L)</translation>
    </message>
    <message>
        <source>Entries (%1)</source>
        <translation>Einträge (%1)</translation>
    </message>
    <message>
        <source>Solved bugs (%1)</source>
        <translation>Gelöste Fehler (%1)</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Kurzfassungen</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Rückgängig %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Wiederholen %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>Learn from %n solved bug(s)</source>
        <translation>
            <numerusform>Aus %n gelösten Fehler lernen</numerusform>
            <numerusform>Aus %n gelösten Fehlern lernen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not in your copy of this project&apos;s memory. It may never have been shared.</source>
        <translation>%1 fehlt in Ihrer Kopie des Projektgedächtnisses. Vielleicht wurde es nie geteilt.</translation>
    </message>
    <message>
        <source>Find Past Bugs…</source>
        <translation>Frühere Fehler finden…</translation>
    </message>
    <message>
        <source>Turn the fixes in the project&apos;s git history into solved bugs</source>
        <translation>Aus den Korrekturen in der Git-Historie des Projekts gelöste Fehler machen</translation>
    </message>
    <message numerus="yes">
        <source>Solved bugs (%1, and %n to record)</source>
        <translation>
            <numerusform>Gelöste Fehler (%1, und %n zu erfassen)</numerusform>
            <numerusform>Gelöste Fehler (%1, und %n zu erfassen)</numerusform>
        </translation>
    </message>
    <message>
        <source>Another entry is being edited. Save or discard it first.</source>
        <translation>Ein anderer Eintrag wird gerade bearbeitet. Speichern oder verwerfen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Write the New One</source>
        <translation>Den neuen schreiben</translation>
    </message>
</context>
<context>
    <name>faultline::MemoryWorkBar</name>
    <message>
        <source>Bugs in a round:</source>
        <translation>Fehler pro Runde:</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>Runden:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Copy Prompt</source>
        <translation>Prompt kopieren</translation>
    </message>
    <message>
        <source>Paste Reply</source>
        <translation>Antwort einfügen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Cancelled. Start takes it up from here, as the model&apos;s replies are kept.</source>
        <translation>Abgebrochen. „Start“ macht hier weiter, da die Antworten des Modells erhalten bleiben.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Built-in learner</source>
        <translation>Integriertes Lernen</translation>
    </message>
    <message>
        <source>Expect %1.</source>
        <translation>Voraussichtlich: %1.</translation>
    </message>
    <message>
        <source>Add a model on the Models page first.</source>
        <translation>Fügen Sie zuerst auf der Seite „Modelle“ ein Modell hinzu.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message numerus="yes">
        <source>%1: copy the prompt into a chat assistant, and paste its reply. %n prompt(s) to go at this step.</source>
        <translation>
            <numerusform>%1: Kopieren Sie den Prompt in einen Chat-Assistenten und fügen Sie dessen Antwort ein. Noch %n Prompt in diesem Schritt.</numerusform>
            <numerusform>%1: Kopieren Sie den Prompt in einen Chat-Assistenten und fügen Sie dessen Antwort ein. Noch %n Prompts in diesem Schritt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. Start takes it up from here.</source>
        <translation>Abgebrochen. Start macht hier weiter.</translation>
    </message>
    <message>
        <source>Free and offline. It proposes only rules that help on other bugs than those that they come from. That often takes 40 solved bugs or more.</source>
        <translation>Kostenlos und offline. Vorgeschlagen werden nur Regeln, die auch bei anderen Fehlern helfen als denen, aus denen sie stammen. Oft braucht es dafür 40 gelöste Fehler oder mehr.</translation>
    </message>
</context>
<context>
    <name>faultline::ModelBar</name>
    <message>
        <source>Copy Prompt</source>
        <translation>Prompt kopieren</translation>
    </message>
    <message>
        <source>Paste Reply</source>
        <translation>Antwort einfügen</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>Neu fragen</translation>
    </message>
    <message>
        <source>Prompts and Replies…</source>
        <translation>Prompts und Antworten…</translation>
    </message>
    <message>
        <source>How the model works</source>
        <translation>Arbeitsweise des Modells</translation>
    </message>
    <message>
        <source>Three stages</source>
        <translation>Drei Phasen</translation>
    </message>
    <message>
        <source>Narrowing down</source>
        <translation>Einkreisen</translation>
    </message>
    <message>
        <source>MA-AFLS: the model picks a file, class, method and line, in up to 12 requests</source>
        <translation>MA-AFLS: Das Modell wählt Datei, Klasse, Methode und Zeile, in bis zu 12 Anfragen</translation>
    </message>
    <message>
        <source>Free search</source>
        <translation>Freie Suche</translation>
    </message>
    <message>
        <source>AutoFL: the model reads what it asks for, and 5 runs vote, in up to 30 requests</source>
        <translation>AutoFL: Das Modell liest, was es anfordert, und 5 Läufe stimmen ab, in bis zu 30 Anfragen</translation>
    </message>
    <message>
        <source>Spending cap</source>
        <translation>Kostenlimit</translation>
    </message>
    <message>
        <source>The most to spend on one investigation</source>
        <translation>Höchstbetrag für eine Untersuchung</translation>
    </message>
    <message>
        <source>$</source>
        <translation>$</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>Copied. Give it to your chat assistant, copy its whole answer, and paste that here.</source>
        <translation>Kopiert. Geben Sie den Prompt Ihrem Chat-Assistenten, kopieren Sie die ganze Antwort und fügen Sie sie hier ein.</translation>
    </message>
    <message>
        <source>Ask the model for the bug review</source>
        <translation>Das Modell für die Analyse fragen</translation>
    </message>
    <message>
        <source>Ask the model for condensation</source>
        <translation>Das Modell für die Eingrenzung fragen</translation>
    </message>
    <message>
        <source>Ask the model for confirmation</source>
        <translation>Das Modell für die Bestätigung fragen</translation>
    </message>
    <message>
        <source>Spent %1 of</source>
        <translation>Kosten: %1 von</translation>
    </message>
    <message>
        <source>Used %1 of %2 tokens</source>
        <translation>%1 von %2 Tokens verbraucht</translation>
    </message>
    <message>
        <source>Used %1 tokens</source>
        <translation>%1 Tokens verbraucht</translation>
    </message>
    <message numerus="yes">
        <source>%1: copy the prompt into a chat assistant, and paste its reply. %n prompt(s) to go at this step.</source>
        <translation>
            <numerusform>%1: Kopieren Sie den Prompt in einen Chat-Assistenten und fügen Sie dessen Antwort ein. Noch %n Prompt in diesem Schritt.</numerusform>
            <numerusform>%1: Kopieren Sie den Prompt in einen Chat-Assistenten und fügen Sie dessen Antwort ein. Noch %n Prompts in diesem Schritt.</numerusform>
        </translation>
    </message>
    <message>
        <source>One request</source>
        <translation>Eine Anfrage</translation>
    </message>
    <message>
        <source>The model reviews and confirms at once, and may ask for more code once</source>
        <translation>Das Modell analysiert und bestätigt in einem Zug und darf einmal mehr Code anfordern</translation>
    </message>
    <message>
        <source>MemFL: the model reviews, condenses and confirms, in 2 to 5 requests in a row</source>
        <translation>MemFL: Das Modell analysiert, grenzt ein und bestätigt, in 2 bis 5 Anfragen nacheinander</translation>
    </message>
    <message>
        <source>Ask the model anew at this stage, past its cached replies, and finish the ranking</source>
        <translation>Das Modell in dieser Stufe ohne gespeicherte Antworten neu fragen und die Rangliste fertigstellen</translation>
    </message>
    <message>
        <source>Finish the ranking (F5) to hear from the model.</source>
        <translation>Stellen Sie die Rangliste fertig (F5), um das Modell zu hören.</translation>
    </message>
</context>
<context>
    <name>faultline::ModelController</name>
    <message>
        <source>This investigation&apos;s model is not set up here, so what it said stays as it is. Choose another engine to go on.</source>
        <translation>Das Modell dieser Untersuchung ist hier nicht eingerichtet, daher bleiben seine Antworten, wie sie sind. Wählen Sie eine andere Engine, um fortzufahren.</translation>
    </message>
</context>
<context>
    <name>faultline::ModelsPage</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
    <message>
        <source>Forget Consents</source>
        <translation>Zustimmungen löschen</translation>
    </message>
    <message>
        <source>Ask again before any project&apos;s code goes to a remote host</source>
        <translation>Erneut fragen, bevor Code eines Projekts an einen entfernten Host geht</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>Modell verwenden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A language model is optional</source>
        <translation>Ein Sprachmodell ist optional</translation>
    </message>
    <message>
        <source>The built-in engine needs none. A model reviews the failure, reads the suspects and gives each a hypothesis, and its opinion is joined with the built-in one. Add a model on this machine, a hosted one, or a chat assistant that you copy prompts into.</source>
        <translation>Die integrierte Engine braucht keines. Ein Modell analysiert den Fehlschlag, liest die Verdächtigen und stellt zu jedem eine Hypothese auf; sein Urteil wird mit dem der integrierten Engine verbunden. Fügen Sie ein Modell auf diesem Rechner hinzu, ein gehostetes oder einen Chat-Assistenten, in den Sie Prompts kopieren.</translation>
    </message>
    <message>
        <source>Put the open investigation to this model</source>
        <translation>Die offene Untersuchung diesem Modell vorlegen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A Local Model, Run by Faultline</source>
        <translation>Lokales Modell, von Faultline gestartet</translation>
    </message>
    <message>
        <source>An OpenAI-Compatible Server</source>
        <translation>OpenAI-kompatibler Server</translation>
    </message>
    <message>
        <source>A Chat Assistant, by Copy and Paste</source>
        <translation>Chat-Assistent, per Kopieren und Einfügen</translation>
    </message>
    <message>
        <source>copy and paste</source>
        <translation>Kopieren und Einfügen</translation>
    </message>
    <message>
        <source>The Command Line of %1</source>
        <translation>Die Befehlszeile von %1</translation>
    </message>
</context>
<context>
    <name>faultline::NotesPane</name>
    <message>
        <source>Note on the selected line</source>
        <translation>Notiz zur ausgewählten Zeile</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>What you have found out. Notes are saved and exported with the investigation.</source>
        <translation>Was Sie herausgefunden haben. Notizen werden mit der Untersuchung gespeichert und exportiert.</translation>
    </message>
    <message>
        <source>A note on line %1</source>
        <translation>Eine Notiz zu Zeile %1</translation>
    </message>
</context>
<context>
    <name>faultline::OverviewStrip</name>
    <message>
        <source>The heat of the whole file. Click to go there.</source>
        <translation>Die Heatmap der ganzen Datei. Ein Klick springt zur Stelle.</translation>
    </message>
</context>
<context>
    <name>faultline::Pages</name>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Triage</source>
        <translation>&amp;Triage</translation>
    </message>
    <message>
        <source>&amp;Heatmap</source>
        <translation>&amp;Heatmap</translation>
    </message>
    <message>
        <source>Spe&amp;ctrum</source>
        <translation>Spe&amp;ktrum</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Gedächtnis</translation>
    </message>
    <message>
        <source>&amp;Insights</source>
        <translation>&amp;Einblicke</translation>
    </message>
    <message>
        <source>M&amp;odels</source>
        <translation>&amp;Modelle</translation>
    </message>
    <message>
        <source>Home&amp;work</source>
        <translation>A&amp;ufgabe</translation>
    </message>
</context>
<context>
    <name>faultline::PickPane</name>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Go to your pick</source>
        <translation>Zu Ihrer Wahl gehen</translation>
    </message>
    <message>
        <source>Your explanation</source>
        <translation>Ihre Erklärung</translation>
    </message>
    <message>
        <source>Explain what is wrong with that line, and how it makes the tests fail.</source>
        <translation>Erklären Sie, was an dieser Zeile falsch ist und wie die Tests dadurch scheitern.</translation>
    </message>
    <message>
        <source>Your pick: %1</source>
        <translation>Ihre Wahl: %1</translation>
    </message>
    <message>
        <source>No pick yet</source>
        <translation>Noch keine Wahl</translation>
    </message>
    <message>
        <source>Pick Line %1</source>
        <translation>Zeile %1 wählen</translation>
    </message>
</context>
<context>
    <name>faultline::Picker</name>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>faultline::PinpointPane</name>
    <message>
        <source>Copy Diff</source>
        <translation>Diff kopieren</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>What Pinpoint found</source>
        <translation>Ergebnisse der Zeilensuche</translation>
    </message>
    <message>
        <source>Copy the change as a diff for git apply or patch</source>
        <translation>Die Änderung als Diff für git apply oder patch kopieren</translation>
    </message>
    <message>
        <source>Rank without these findings</source>
        <translation>Rangliste ohne diese Ergebnisse erstellen</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The model scores from four &amp;views</source>
        <translation>Modell bewertet aus &amp;vier Sichten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>Befe&amp;hl</translation>
    </message>
    <message>
        <source>&amp;Mutants</source>
        <translation>&amp;Mutanten</translation>
    </message>
    <message>
        <source>Record e&amp;xecution features</source>
        <translation>A&amp;usführungsmerkmale erfassen</translation>
    </message>
    <message>
        <source>C&amp;omparisons</source>
        <translation>V&amp;ergleiche</translation>
    </message>
    <message>
        <source>up to %1 mutants</source>
        <translation>bis zu %1 Mutanten</translation>
    </message>
    <message>
        <source>execution features and up to %1 mutants</source>
        <translation>Ausführungsmerkmalen und bis zu %1 Mutanten</translation>
    </message>
    <message>
        <source>execution features</source>
        <translation>Ausführungsmerkmalen</translation>
    </message>
    <message>
        <source>Mutants cannot be run. %1</source>
        <translation>Mutanten können nicht ausgeführt werden. %1</translation>
    </message>
    <message>
        <source>Weighs the branches in the coverage.</source>
        <translation>Gewichtet die Zweige in der Abdeckung.</translation>
    </message>
    <message>
        <source>Asks %1: %2.</source>
        <translation>Fragt %1: %2.</translation>
    </message>
    <message>
        <source>Looking at the project…</source>
        <translation>Projekt wird geprüft…</translation>
    </message>
    <message>
        <source>Pinpoint starts from a confirmed ranking.</source>
        <translation>Die Zeilensuche setzt eine bestätigte Rangliste voraus.</translation>
    </message>
    <message>
        <source>Allow the &amp;network</source>
        <translation>&amp;Netzwerk erlauben</translation>
    </message>
    <message>
        <source>Run without the &amp;sandbox</source>
        <translation>Ohne &amp;Sandbox ausführen</translation>
    </message>
    <message>
        <source>Runs “%1” for at most %2 s, with %3.</source>
        <translation>Führt „%1“ höchstens %2 s lang aus, mit %3.</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>Ursache finden</translation>
    </message>
    <message>
        <source>Try it alone and after other &amp;tests</source>
        <translation>Allein und nach anderen &amp;Tests ausführen</translation>
    </message>
    <message>
        <source>Search the &amp;history</source>
        <translation>Die &amp;Historie durchsuchen</translation>
    </message>
    <message>
        <source>Time in &amp;all</source>
        <translation>Zeit &amp;insgesamt</translation>
    </message>
    <message>
        <source>Mutants&apos; &amp;budget</source>
        <translation>&amp;Zeit für Mutanten</translation>
    </message>
    <message>
        <source>Looks for the cause with “%1”, for at most %2 s.</source>
        <translation>Sucht die Ursache mit „%1“, höchstens %2 s lang.</translation>
    </message>
    <message>
        <source>If none is proven, it spends up to %1 s of those with %2.</source>
        <translation>Wird keine bewiesen, gehen davon bis zu %1 s an: %2.</translation>
    </message>
    <message>
        <source>Record va&amp;lues</source>
        <translation>Werte auf&amp;zeichnen</translation>
    </message>
    <message>
        <source>Records the values in the leading suspects.</source>
        <translation>Zeichnet die Werte in den führenden Verdächtigen auf.</translation>
    </message>
    <message>
        <source>The model&apos;s &amp;patches</source>
        <translation>&amp;Patches des Modells</translation>
    </message>
    <message numerus="yes">
        <source>Without a proven cause or its fix, it tries up to %n patch(es) by the model.</source>
        <translation>
            <numerusform>Ohne bewiesene Ursache oder deren Korrektur wird bis zu %n Patch des Modells erprobt.</numerusform>
            <numerusform>Ohne bewiesene Ursache oder deren Korrektur werden bis zu %n Patches des Modells erprobt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>faultline::ProfileForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>A GGUF file, or a hub name as USER/REPOSITORY</source>
        <translation>Eine GGUF-Datei oder ein Hub-Name als BENUTZER/REPOSITORY</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>Modelldatei</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>Modelle (*.gguf)</translation>
    </message>
    <message>
        <source>Forget Key</source>
        <translation>Schlüssel löschen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Not needed if the server has only one</source>
        <translation>Unnötig, wenn der Server nur eines hat</translation>
    </message>
    <message>
        <source>List Models</source>
        <translation>Modelle abrufen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Test Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Sends one short request, with nothing of any project in it</source>
        <translation>Sendet eine kurze Anfrage ohne jeden Projektinhalt</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>tokens, from 4,096. Prompts are trimmed to fit</source>
        <translation>Tokens, ab 4.096. Prompts werden passend gekürzt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Write the class summaries that a bug needs</source>
        <translation>Die für einen Fehler nötigen Klassen-Kurzfassungen schreiben</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Parallele Anfragen</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>seconds for one request</source>
        <translation>Sekunden pro Anfrage</translation>
    </message>
    <message>
        <source>Prompt price</source>
        <translation>Prompt-Preis</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>dollars for a million tokens</source>
        <translation>Dollar pro Million Tokens</translation>
    </message>
    <message>
        <source>Reply price</source>
        <translation>Antwortpreis</translation>
    </message>
    <message>
        <source>Spending cap</source>
        <translation>Kostenlimit</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>dollars for one investigation. It needs the prices</source>
        <translation>Dollar pro Untersuchung. Setzt die Preise voraus</translation>
    </message>
    <message>
        <source>Token cap</source>
        <translation>Token-Limit</translation>
    </message>
    <message>
        <source>tokens for one investigation</source>
        <translation>Tokens pro Untersuchung</translation>
    </message>
    <message>
        <source>A folder for the prompts and replies; by default Faultline&apos;s own</source>
        <translation>Ein Ordner für Prompts und Antworten; standardmäßig der von Faultline</translation>
    </message>
    <message>
        <source>You carry each prompt to a chat assistant, and its reply back. Faultline sends nothing.</source>
        <translation>Sie bringen jeden Prompt zu einem Chat-Assistenten und dessen Antwort zurück. Faultline sendet nichts.</translation>
    </message>
    <message>
        <source>Code goes to %1, once you have agreed for each project.</source>
        <translation>Code geht an %1, sobald Sie für das jeweilige Projekt zugestimmt haben.</translation>
    </message>
    <message>
        <source>Requests go to a server on this machine.</source>
        <translation>Anfragen gehen an einen Server auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Saved. Type a new one to replace it</source>
        <translation>Gespeichert. Zum Ersetzen einen neuen eingeben</translation>
    </message>
    <message>
        <source>Kept in the keychain; otherwise %1 is used</source>
        <translation>Wird im Schlüsselbund abgelegt; sonst gilt %1</translation>
    </message>
    <message>
        <source>If the server needs one. It is kept in the keychain</source>
        <translation>Falls der Server einen braucht. Wird im Schlüsselbund abgelegt</translation>
    </message>
    <message>
        <source>The keychain cannot be used (%1), so the key lasts until Faultline closes.</source>
        <translation>Der Schlüsselbund ist nicht nutzbar (%1), daher bleibt der Schlüssel nur bis zum Beenden von Faultline erhalten.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Anfrage an %1…</translation>
    </message>
    <message numerus="yes">
        <source>The server lists %n model(s).</source>
        <translation>
            <numerusform>Der Server nennt %n Modell.</numerusform>
            <numerusform>Der Server nennt %n Modelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>It works: a reply came in %1 s. Prompts are fitted to a context of %2 tokens.</source>
        <translation>Es funktioniert: Die Antwort kam nach %1 s. Prompts werden an einen Kontext von %2 Tokens angepasst.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Kopfzeilen</translation>
    </message>
    <message>
        <source>Seldom needed. Name: value; Name: value</source>
        <translation>Selten nötig. Name: Wert; Name: Wert</translation>
    </message>
    <message>
        <source>how far it is believed. Above 0.5 its order leads, so keep it lower for a small model</source>
        <translation>wie weit ihm geglaubt wird. Über 0,5 führt seine Reihenfolge, wählen Sie für ein kleines Modell also weniger</translation>
    </message>
    <message numerus="yes">
        <source>In %n solved bug(s) it differed from the built-in engine, and it was right in %1. That makes its weight %2.</source>
        <translation>
            <numerusform>Bei %n gelösten Fehler wich es von der integrierten Engine ab, und bei %1 hatte es recht. Sein Gewicht ist daher %2.</numerusform>
            <numerusform>Bei %n gelösten Fehlern wich es von der integrierten Engine ab, und bei %1 hatte es recht. Sein Gewicht ist daher %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>This command gets each prompt, once you have agreed for each project. It runs as you, in an empty folder, so keep the assistant&apos;s tools switched off.</source>
        <translation>Dieser Befehl erhält jeden Prompt, sobald Sie für das jeweilige Projekt zugestimmt haben. Er läuft mit Ihren Rechten in einem leeren Ordner; lassen Sie die Werkzeuge des Assistenten daher ausgeschaltet.</translation>
    </message>
</context>
<context>
    <name>faultline::RankedLinesModel</name>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
</context>
<context>
    <name>faultline::ReadingPage</name>
    <message>
        <source>This is hidden until you reveal the answer.</source>
        <translation>Dies bleibt verborgen, bis Sie die Antwort aufdecken.</translation>
    </message>
</context>
<context>
    <name>faultline::RememberOffer</name>
    <message>
        <source>Remember This…</source>
        <translation>Merken…</translation>
    </message>
</context>
<context>
    <name>faultline::ReportWatcher</name>
    <message>
        <source>What Changed…</source>
        <translation>Änderungen…</translation>
    </message>
    <message>
        <source>There are new reports on disk.</source>
        <translation>Auf dem Datenträger liegen neue Berichte.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>No earlier run of this project is known to differ from this one.</source>
        <translation>Es ist kein früherer Lauf dieses Projekts bekannt, der von diesem abweicht.</translation>
    </message>
    <message>
        <source>Newly failing</source>
        <translation>Neu fehlgeschlagen</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Failed then, and did not run now</source>
        <translation>Damals fehlgeschlagen, jetzt nicht ausgeführt</translation>
    </message>
    <message>
        <source>Source files that differ</source>
        <translation>Abweichende Quelldateien</translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation>Weiterhin fehlgeschlagen</translation>
    </message>
    <message>
        <source>Since the Last Run</source>
        <translation>Seit dem letzten Lauf</translation>
    </message>
</context>
<context>
    <name>faultline::ReviewPane</name>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Bug review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Go back to the review as Faultline wrote it</source>
        <translation>Zur Analyse zurückkehren, wie Faultline sie geschrieben hat</translation>
    </message>
    <message>
        <source>No failing test.</source>
        <translation>Kein fehlgeschlagener Test.</translation>
    </message>
    <message numerus="yes">
        <source>Passed, and ran %n measured line(s).</source>
        <translation>
            <numerusform>Bestanden, %n gemessene Zeile ausgeführt.</numerusform>
            <numerusform>Bestanden, %n gemessene Zeilen ausgeführt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::RunControls</name>
    <message>
        <source>&amp;Run Tests…</source>
        <translation>&amp;Tests ausführen…</translation>
    </message>
    <message>
        <source>Rerun &amp;Failing Tests</source>
        <translation>&amp;Fehlgeschlagene Tests wiederholen</translation>
    </message>
    <message>
        <source>&amp;Cancel the Run</source>
        <translation>Lauf &amp;abbrechen</translation>
    </message>
    <message>
        <source>Run a project&apos;s tests with per-test coverage (Ctrl+R)</source>
        <translation>Die Tests eines Projekts mit Abdeckung pro Test ausführen (Strg+R)</translation>
    </message>
    <message>
        <source>Show the Log</source>
        <translation>Protokoll zeigen</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Log</source>
        <translation>&amp;Protokoll ein-/ausblenden</translation>
    </message>
    <message>
        <source>Change the Run…</source>
        <translation>Lauf ändern…</translation>
    </message>
    <message>
        <source>Download and Run</source>
        <translation>Laden und ausführen</translation>
    </message>
</context>
<context>
    <name>faultline::RunDialog</name>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run Tests</source>
        <translation>Tests ausführen</translation>
    </message>
    <message>
        <source>Rerun Failing Tests</source>
        <translation>Fehlgeschlagene Tests wiederholen</translation>
    </message>
    <message>
        <source>This runs the project&apos;s code on your machine.</source>
        <translation>Dabei wird der Code des Projekts auf Ihrem Rechner ausgeführt.</translation>
    </message>
    <message>
        <source>The folder that holds the source and the tests</source>
        <translation>Der Ordner mit dem Quelltext und den Tests</translation>
    </message>
    <message>
        <source>Project Folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>&amp;Tests</translation>
    </message>
    <message>
        <source>Prints the tests&apos; names, one to a line</source>
        <translation>Gibt die Namen der Tests aus, einen pro Zeile</translation>
    </message>
    <message>
        <source>Where a test leaves its report, if not in {out}</source>
        <translation>Wo ein Test seinen Bericht ablegt, falls nicht in {out}</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>Befe&amp;hl</translation>
    </message>
    <message>
        <source>&amp;List command</source>
        <translation>&amp;Listenbefehl</translation>
    </message>
    <message>
        <source>Rep&amp;ort</source>
        <translation>&amp;Bericht</translation>
    </message>
    <message>
        <source>Time l&amp;imit</source>
        <translation>Ze&amp;itlimit</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>A test that takes longer fails.</source>
        <translation>Ein Test, der länger braucht, schlägt fehl.</translation>
    </message>
    <message>
        <source>Time &amp;budget</source>
        <translation>&amp;Zeitbudget</translation>
    </message>
    <message>
        <source>Failing tests are measured first, then those nearest to them.</source>
        <translation>Fehlgeschlagene Tests werden zuerst gemessen, dann die ihnen nächsten.</translation>
    </message>
    <message>
        <source>&amp;Reruns</source>
        <translation>&amp;Wiederholungen</translation>
    </message>
    <message>
        <source>Choose a project, and Faultline will see how its tests are run.</source>
        <translation>Wählen Sie ein Projekt; Faultline ermittelt dann, wie seine Tests ausgeführt werden.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Looking at the project…</source>
        <translation>Projekt wird geprüft…</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1 (erkannt)</translation>
    </message>
    <message>
        <source>If %1 is missing, &amp;download it into Faultline&apos;s cache</source>
        <translation>%1 bei Bedarf in den &amp;Cache von Faultline herunterladen</translation>
    </message>
    <message>
        <source>They show whether a failing test passes alone. It still counts as failing.</source>
        <translation>Sie zeigen, ob ein fehlgeschlagener Test allein besteht. Er gilt trotzdem als fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>faultline::RunPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Hide the log (Ctrl+L)</source>
        <translation>Protokoll ausblenden (Strg+L)</translation>
    </message>
    <message>
        <source>Test log</source>
        <translation>Testprotokoll</translation>
    </message>
    <message>
        <source>The output of Run Tests will be here.</source>
        <translation>Hier erscheint die Ausgabe von „Tests ausführen“.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>The tests could not be run</source>
        <translation>Die Tests konnten nicht ausgeführt werden</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
</context>
<context>
    <name>faultline::ServerPanel</name>
    <message>
        <source>The server&apos;s log</source>
        <translation>Das Protokoll des Servers</translation>
    </message>
    <message>
        <source>Not running.</source>
        <translation>Läuft nicht.</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Modell wird geladen…</translation>
    </message>
    <message>
        <source>Running at %1.</source>
        <translation>Läuft unter %1.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>The server of %1 is running.</source>
        <translation>Der Server von %1 läuft.</translation>
    </message>
    <message>
        <source>Start Server</source>
        <translation>Server starten</translation>
    </message>
    <message>
        <source>Stop Server</source>
        <translation>Server stoppen</translation>
    </message>
</context>
<context>
    <name>faultline::SolveDialog</name>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>Share it in .faultline/solved, with the source as it was</source>
        <translation>In .faultline/solved teilen, mit dem damaligen Quelltext</translation>
    </message>
    <message>
        <source>Record as Solved</source>
        <translation>Als gelöst erfassen</translation>
    </message>
    <message>
        <source>This Is the Bug</source>
        <translation>Das ist der Fehler</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Not fixed yet</source>
        <translation>Noch nicht behoben</translation>
    </message>
    <message>
        <source>All that is not committed</source>
        <translation>Alles, was nicht committet ist</translation>
    </message>
    <message>
        <source>A commit</source>
        <translation>Ein Commit</translation>
    </message>
    <message>
        <source>A patch file</source>
        <translation>Eine Patch-Datei</translation>
    </message>
    <message>
        <source>Commit or patch file</source>
        <translation>Commit oder Patch-Datei</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Faulty methods</source>
        <translation>Fehlerhafte Methoden</translation>
    </message>
    <message>
        <source>Share a Solved Bug</source>
        <translation>Gelösten Fehler teilen</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>What has changed since the tests failed</source>
        <translation>Was sich seit dem Fehlschlag geändert hat</translation>
    </message>
    <message>
        <source>The methods that the fix changes count as faulty too. A bug that is not fixed yet can be recorded again later.</source>
        <translation>Die Methoden, die die Korrektur ändert, gelten ebenfalls als fehlerhaft. Ein noch nicht behobener Fehler lässt sich später erneut festhalten.</translation>
    </message>
</context>
<context>
    <name>faultline::SolvedOffer</name>
    <message numerus="yes">
        <source>All tests pass, with the %n that failed before.</source>
        <translation>
            <numerusform>Alle Tests bestehen, auch der eine, der zuvor fehlschlug.</numerusform>
            <numerusform>Alle Tests bestehen, auch die %n, die zuvor fehlschlugen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remember the Bug…</source>
        <translation>Fehler merken…</translation>
    </message>
</context>
<context>
    <name>faultline::SolvedPane</name>
    <message>
        <source>Solved bugs</source>
        <translation>Gelöste Fehler</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Search the solved bugs</source>
        <translation>Gelöste Fehler durchsuchen</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Suchen (Strg+F)</translation>
    </message>
    <message>
        <source>The chosen bug</source>
        <translation>Der gewählte Fehler</translation>
    </message>
    <message>
        <source>Write it, with the source as it was, to .faultline/solved, so that teammates can replay it</source>
        <translation>Mit dem damaligen Quelltext nach .faultline/solved schreiben, damit Ihr Team ihn nachspielen kann</translation>
    </message>
    <message>
        <source>Delete Its Evidence and Source for Good</source>
        <translation>Indizien und Quelltext endgültig löschen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>geteilt</translation>
    </message>
    <message>
        <source>No solved bug matches.</source>
        <translation>Kein gelöster Fehler passt.</translation>
    </message>
    <message>
        <source>Import Past Bugs</source>
        <translation>Frühere Fehler importieren</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>the folder with bugs.jsonl and the reports</source>
        <translation>der Ordner mit bugs.jsonl und den Berichten</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quelltexte</translation>
    </message>
    <message>
        <source>the folder with each bug&apos;s source, under its id</source>
        <translation>der Ordner mit dem Quelltext jedes Fehlers, unter dessen ID</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>projects or bugs, with commas between; all by default</source>
        <translation>Projekte oder Fehler, durch Kommas getrennt; standardmäßig alle</translation>
    </message>
    <message>
        <source>Share them in .faultline/solved</source>
        <translation>In .faultline/solved teilen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Share a Solved Bug</source>
        <translation>Gelösten Fehler teilen</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>Record as Solved</source>
        <translation>Als gelöst erfassen</translation>
    </message>
    <message>
        <source>to record</source>
        <translation>zu erfassen</translation>
    </message>
    <message>
        <source>None yet. “Find Past Bugs” takes them from your git history, and “This Is the Bug” records the one at hand.</source>
        <translation>Noch keine. „Frühere Fehler finden“ holt sie aus Ihrer Git-Historie, und „Das ist der Fehler“ erfasst den aktuellen.</translation>
    </message>
    <message>
        <source>Write an Entry on It…</source>
        <translation>Eintrag dazu schreiben…</translation>
    </message>
</context>
<context>
    <name>faultline::SourcePane</name>
    <message>
        <source>Locate the Project…</source>
        <translation>Projekt suchen…</translation>
    </message>
    <message>
        <source>Choose a suspect, a failure or a file in the heatmap to see its source.</source>
        <translation>Wählen Sie einen Verdächtigen, einen Fehlschlag oder eine Datei in der Heatmap, um den Quelltext zu sehen.</translation>
    </message>
    <message>
        <source>Run by this test</source>
        <translation>In diesem Test</translation>
    </message>
    <message>
        <source>Not by this test</source>
        <translation>Nicht in diesem Test</translation>
    </message>
    <message>
        <source>+ This test only</source>
        <translation>+ Nur dieser Test</translation>
    </message>
    <message>
        <source>− The passing one only</source>
        <translation>− Nur der bestandene</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Type a change, and try it against the tests (F2)</source>
        <translation>Eine Änderung tippen und mit den Tests erproben (F2)</translation>
    </message>
    <message>
        <source>Edited since the tests failed</source>
        <translation>Geändert, seit die Tests fehlschlugen</translation>
    </message>
</context>
<context>
    <name>faultline::SourcePreview</name>
    <message>
        <source>Run by a failing test</source>
        <translation>Von einem fehlschlagenden Test ausgeführt</translation>
    </message>
</context>
<context>
    <name>faultline::SourceView</name>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>faultline::SpectrumPage</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Lines by this formula</source>
        <translation>Zeilen nach dieser Formel</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Flip Its Outcome</source>
        <translation>Ergebnis umkehren</translation>
    </message>
    <message>
        <source>● run by a failing test   ○ by a passing one</source>
        <translation>● in fehlgeschlagenem Test   ○ in bestandenem</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>The formula, worked out</source>
        <translation>Die Formel, ausgerechnet</translation>
    </message>
    <message>
        <source>With no failing test, no line is suspect.</source>
        <translation>Ohne fehlgeschlagenen Test ist keine Zeile verdächtig.</translation>
    </message>
    <message>
        <source>A spectrum needs to know which test ran which line. Run Tests records that.</source>
        <translation>Für ein Spektrum muss bekannt sein, welcher Test welche Zeile ausgeführt hat. „Tests ausführen“ zeichnet das auf.</translation>
    </message>
    <message>
        <source>Switch It On</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Switch It Off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>No failing test ran this line, so it scores 0 by every formula.</source>
        <translation>Kein fehlgeschlagener Test hat diese Zeile ausgeführt, daher ist ihr Score nach jeder Formel 0.</translation>
    </message>
    <message>
        <source>This would divide by zero, so the line gets the highest score there is.</source>
        <translation>Das wäre eine Division durch null, daher erhält die Zeile den höchsten Score.</translation>
    </message>
    <message>
        <source>Choose a line with counts to see the formula worked out.</source>
        <translation>Wählen Sie eine Zeile mit Zählwerten, um die Formel ausgerechnet zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) altered, on this page only.</source>
        <translation>
            <numerusform>%n Test verändert, nur auf dieser Seite.</numerusform>
            <numerusform>%n Tests verändert, nur auf dieser Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>This Line&apos;s Tests First</source>
        <translation>Tests dieser Zeile zuerst</translation>
    </message>
    <message>
        <source>Move the tests that ran the chosen line to the first columns</source>
        <translation>Die Tests, die die gewählte Zeile ausgeführt haben, in die ersten Spalten holen</translation>
    </message>
</context>
<context>
    <name>faultline::Stepper</name>
    <message>
        <source>Run every stage that is waiting (F5)</source>
        <translation>Alle wartenden Phasen ausführen (F5)</translation>
    </message>
    <message>
        <source>Pinpoint</source>
        <translation>Zeilensuche</translation>
    </message>
    <message>
        <source>Run one stage: %1 (F10)</source>
        <translation>Eine Phase ausführen: %1 (F10)</translation>
    </message>
    <message>
        <source>Prove the cause by experiment (F6)</source>
        <translation>Die Ursache durch Versuche beweisen (F6)</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>Finish the Ranking</source>
        <translation>Rangliste fertigstellen</translation>
    </message>
</context>
<context>
    <name>faultline::SummariesPane</name>
    <message>
        <source>Summaries</source>
        <translation>Kurzfassungen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard Edited Version</source>
        <translation>Bearbeitung verwerfen</translation>
    </message>
    <message>
        <source>Write with Model</source>
        <translation>Mit Modell schreiben</translation>
    </message>
    <message>
        <source>Write All…</source>
        <translation>Alle schreiben…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter summaries</source>
        <translation>Kurzfassungen filtern</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>In einer Zeile</translation>
    </message>
    <message>
        <source>In detail</source>
        <translation>Im Detail</translation>
    </message>
    <message>
        <source>Saves it in the project&apos;s .faultline folder, where no model overwrites it</source>
        <translation>Speichert sie im Projektordner .faultline, wo kein Modell sie überschreibt</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>Das Projekt</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>Projekt wird gelesen…</translation>
    </message>
    <message>
        <source>No summary matches the filter.</source>
        <translation>Keine Kurzfassung passt zum Filter.</translation>
    </message>
    <message>
        <source>Built in, from the doc comments and signatures.</source>
        <translation>Automatisch aus Doku-Kommentaren und Signaturen erstellt.</translation>
    </message>
    <message>
        <source>Written by the model %1.</source>
        <translation>Vom Modell %1 geschrieben.</translation>
    </message>
    <message>
        <source>Edited by hand.</source>
        <translation>Von Hand bearbeitet.</translation>
    </message>
    <message>
        <source>The source has changed since. Check it, and save it again.</source>
        <translation>Der Quelltext hat sich seitdem geändert. Prüfen Sie die Kurzfassung und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Choose a model as the engine first.</source>
        <translation>Wählen Sie zuerst ein Modell als Engine.</translation>
    </message>
    <message>
        <source>Every summary is up to date.</source>
        <translation>Alle Kurzfassungen sind aktuell.</translation>
    </message>
    <message>
        <source>This will take %1.</source>
        <translation>Aufwand: %1.</translation>
    </message>
    <message>
        <source>The model is writing…</source>
        <translation>Das Modell schreibt…</translation>
    </message>
    <message>
        <source>Prompts await their replies in %1. Then do this again.</source>
        <translation>In %1 warten Prompts auf ihre Antworten. Wiederholen Sie danach den Vorgang.</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>%1 geschrieben: %2.</translation>
    </message>
</context>
<context>
    <name>faultline::SuspectListModel</name>
    <message>
        <source>Tied for rank %1</source>
        <translation>Geteilter Rang %1</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>model #%1</source>
        <translation>Modell #%1</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>proven</source>
        <translation>bewiesen</translation>
    </message>
</context>
<context>
    <name>faultline::SuspectsPane</name>
    <message>
        <source>Suspects</source>
        <translation>Verdächtige</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Filter suspects</source>
        <translation>Verdächtige filtern</translation>
    </message>
    <message>
        <source>Filter (Ctrl+F)</source>
        <translation>Filter (Strg+F)</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>Rangliste wird erstellt…</translation>
    </message>
    <message>
        <source>No suspect has recent changes in git. The arrow beside Changed compares with an earlier commit.</source>
        <translation>Kein Verdächtiger wurde in Git kürzlich geändert. Der Pfeil neben „Geändert“ vergleicht mit einem früheren Commit.</translation>
    </message>
    <message>
        <source>Nothing at this level. Try lines.</source>
        <translation>Nichts auf dieser Ebene. Versuchen Sie „Zeilen“.</translation>
    </message>
    <message>
        <source>No suspect matches the filter.</source>
        <translation>Kein Verdächtiger passt zum Filter.</translation>
    </message>
    <message>
        <source>Out of date until you finish the ranking (F5).</source>
        <translation>Veraltet, bis Sie die Rangliste fertigstellen (F5).</translation>
    </message>
    <message>
        <source>by best method</source>
        <translation>nach bester Methode</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>by chance of the bug</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Finish the ranking (F5) to see the suspects.</source>
        <translation>Stellen Sie die Rangliste fertig (F5), um die Verdächtigen zu sehen.</translation>
    </message>
</context>
<context>
    <name>faultline::TargetsField</name>
    <message>
        <source>paths, classes or methods, with commas between</source>
        <translation>Pfade, Klassen oder Methoden, durch Kommas getrennt</translation>
    </message>
</context>
<context>
    <name>faultline::TestLinesPane</name>
    <message>
        <source>Against the nearest passing test</source>
        <translation>Gegen ähnlichsten bestandenen Test</translation>
    </message>
    <message>
        <source>Methods that the test ran</source>
        <translation>Vom Test ausgeführte Methoden</translation>
    </message>
    <message>
        <source>Choose a test to see the lines that it ran.</source>
        <translation>Wählen Sie einen Test, um die von ihm ausgeführten Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>%1, %2 alike</source>
        <translation>%1, zu %2 gleich</translation>
    </message>
    <message>
        <source>No passing test shares a line with it.</source>
        <translation>Kein bestandener Test hat eine Zeile mit ihm gemeinsam.</translation>
    </message>
    <message>
        <source>The reports have no coverage for this test.</source>
        <translation>Die Berichte enthalten keine Abdeckung für diesen Test.</translation>
    </message>
    <message>
        <source>Both tests ran the same lines. Only their data differs.</source>
        <translation>Beide Tests haben dieselben Zeilen ausgeführt. Nur ihre Daten unterscheiden sich.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::TestListModel</name>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>Passes now</source>
        <translation>Besteht jetzt</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>Erwartet %1</translation>
    </message>
    <message>
        <source>but got %1</source>
        <translation>erhalten %1</translation>
    </message>
</context>
<context>
    <name>faultline::TopBar</name>
    <message>
        <source>What was read, and what did not fit</source>
        <translation>Was gelesen wurde und was nicht passte</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%n mended</source>
        <translation>
            <numerusform>%n behoben</numerusform>
            <numerusform>%n behoben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passed before</source>
        <translation>%1 bestanden zuvor</translation>
    </message>
</context>
<context>
    <name>faultline::Tr</name>
    <message>
        <source>Usage: faultline-cli COMMAND [options]</source>
        <translation>Aufruf: faultline-cli BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>faultline-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>faultline-cli BEFEHL --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: faultline-cli %1 %2 [options]</source>
        <translation>Aufruf: faultline-cli %1 %2 [Optionen]</translation>
    </message>
    <message>
        <source>See faultline-cli %1 --help.</source>
        <translation>Siehe faultline-cli %1 --help.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>--shard takes I/N, with I from 1 to N, not &quot;%1&quot;.</source>
        <translation>--shard erwartet I/N mit I von 1 bis N, nicht „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. A command for the tests goes in --command.</source>
        <translation>„%1“ wird nicht verstanden. Ein Befehl für die Tests gehört in --command.</translation>
    </message>
    <message>
        <source>--out needs the folder for the reports.</source>
        <translation>--out braucht den Ordner für die Berichte.</translation>
    </message>
    <message>
        <source>--rerun and --shard do not go together.</source>
        <translation>--rerun und --shard schließen sich aus.</translation>
    </message>
    <message>
        <source>No test failed in %1, so there is none to run again.</source>
        <translation>In %1 ist kein Test fehlgeschlagen, also gibt es keinen zu wiederholen.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>The folder for the reports and the log.</source>
        <translation>Der Ordner für die Berichte und das Protokoll.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Run only part I of N. Importing all the parts together equals one run.</source>
        <translation>Nur Teil I von N ausführen. Alle Teile zusammen importiert ergeben einen Lauf.</translation>
    </message>
    <message>
        <source>Run only the tests that failed in this report, and say whether they pass now.</source>
        <translation>Nur die in diesem Bericht fehlgeschlagenen Tests ausführen und melden, ob sie jetzt bestehen.</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Run the tests with per-test coverage, and write their reports.</source>
        <translation>Die Tests mit Abdeckung pro Test ausführen und ihre Berichte schreiben.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1: there is no such project folder.</source>
        <translation>%1: Diesen Projektordner gibt es nicht.</translation>
    </message>
    <message>
        <source>--%1 needs the name of a file.</source>
        <translation>--%1 braucht einen Dateinamen.</translation>
    </message>
    <message>
        <source>%1: it cannot be written (%2).</source>
        <translation>%1: Schreiben nicht möglich (%2).</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 up, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet eine ganze Zahl ab %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet eine Zahl von 0 bis %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The project&apos;s folder; by default the current one.</source>
        <translation>Der Projektordner; standardmäßig der aktuelle.</translation>
    </message>
    <message>
        <source>text (the default) or json.</source>
        <translation>text (Standard) oder json.</translation>
    </message>
    <message>
        <source>format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Give one of --commit, --patch and --working-tree.</source>
        <translation>Geben Sie genau eine der Optionen --commit, --patch und --working-tree an.</translation>
    </message>
    <message>
        <source>Say where the bug was: --method, --line, --commit or --patch.</source>
        <translation>Geben Sie an, wo der Fehler lag: --method, --line, --commit oder --patch.</translation>
    </message>
    <message>
        <source>The project has no method called %1.</source>
        <translation>Das Projekt hat keine Methode namens %1.</translation>
    </message>
    <message>
        <source>The project has no line %1. Give it as FILE:LINE.</source>
        <translation>Das Projekt hat keine Zeile %1. Geben Sie sie als FILE:LINE an.</translation>
    </message>
    <message>
        <source>--import needs --sources.</source>
        <translation>--import braucht --sources.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n solved bug(s).</source>
        <translation>
            <numerusform>%n gelöster Fehler importiert.</numerusform>
            <numerusform>%n gelöste Fehler importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recorded as solved, with the fault in %1.</source>
        <translation>Als gelöst erfasst, mit dem Fehler in %1.</translation>
    </message>
    <message>
        <source>A faulty method, such as Invoice.total or Invoice.total@41. It may be repeated.</source>
        <translation>Eine fehlerhafte Methode, etwa Invoice.total oder Invoice.total@41. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A faulty line, as FILE:LINE. It may be repeated.</source>
        <translation>Eine fehlerhafte Zeile, als FILE:LINE. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>The commit that fixed it.</source>
        <translation>Der Commit, der den Fehler behoben hat.</translation>
    </message>
    <message>
        <source>revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>The fix as a unified diff, applied or not.</source>
        <translation>Die Korrektur als Unified Diff, angewendet oder nicht.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The fix is what is not committed. This is the default if nothing else is named.</source>
        <translation>Die Korrektur ist das, was nicht committet ist. Standard, wenn nichts anderes angegeben ist.</translation>
    </message>
    <message>
        <source>What to call the bug.</source>
        <translation>Wie der Fehler heißen soll.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Also write it to .faultline/solved, to be committed.</source>
        <translation>Auch nach .faultline/solved schreiben, zum Committen.</translation>
    </message>
    <message>
        <source>Record a folder of past bugs instead, laid out as for evaluate.</source>
        <translation>Stattdessen einen Ordner früherer Fehler erfassen, aufgebaut wie für evaluate.</translation>
    </message>
    <message>
        <source>For --import: the folder that holds each bug&apos;s source.</source>
        <translation>Für --import: der Ordner mit dem Quelltext jedes Fehlers.</translation>
    </message>
    <message>
        <source>For --import: only these projects or bugs, separated by commas.</source>
        <translation>Für --import: nur diese Projekte oder Fehler, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>[REPORT...]</source>
        <translation>[BERICHT...]</translation>
    </message>
    <message>
        <source>%1 (the default), %2.</source>
        <translation>%1 (Standard), %2.</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>For the built-in engine: a ranker that `train` wrote.</source>
        <translation>Für die integrierte Engine: ein von `train` geschriebener Ranker.</translation>
    </message>
    <message>
        <source>For memfl: the stages at which the model is asked, separated by commas; by default %1.</source>
        <translation>Für memfl: die Phasen, in denen das Modell gefragt wird, durch Kommas getrennt; standardmäßig %1.</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>For agent: how many runs vote; %1 by default.</source>
        <translation>Für agent: wie viele Läufe abstimmen; standardmäßig %1.</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>For agent: the most requests in a run; %1 by default.</source>
        <translation>Für agent: die Höchstzahl der Anfragen pro Lauf; standardmäßig %1.</translation>
    </message>
    <message>
        <source>The built-in engine has its own way to weigh coverage. Add --engine spectrum to rank by %1.</source>
        <translation>Die integrierte Engine gewichtet die Abdeckung auf eigene Weise. Ergänzen Sie --engine spectrum, um nach %1 zu ordnen.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The step that it guides: %1.</source>
        <translation>Der Schritt, für den der Eintrag gilt: %1.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>Der Text des Eintrags.</translation>
    </message>
    <message>
        <source>Only when a failing test&apos;s name holds this. In patterns, * is any text.</source>
        <translation>Nur wenn der Name eines fehlgeschlagenen Tests dies enthält. In Mustern steht * für beliebigen Text.</translation>
    </message>
    <message>
        <source>Only when the exception&apos;s type holds this.</source>
        <translation>Nur wenn der Typ der Ausnahme dies enthält.</translation>
    </message>
    <message>
        <source>Only when the message holds this.</source>
        <translation>Nur wenn die Meldung dies enthält.</translation>
    </message>
    <message>
        <source>Only when a frame&apos;s method or file holds this.</source>
        <translation>Nur wenn Methode oder Datei eines Frames dies enthält.</translation>
    </message>
    <message>
        <source>Raise these paths, classes or methods, separated by commas.</source>
        <translation>Diese Pfade, Klassen oder Methoden hochstufen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Lower these.</source>
        <translation>Diese herabstufen.</translation>
    </message>
    <message>
        <source>Treat these as test plumbing.</source>
        <translation>Diese als Testgerüst behandeln.</translation>
    </message>
    <message>
        <source>How far to raise or lower; 30 by default.</source>
        <translation>Wie stark hoch- oder herabgestuft wird; standardmäßig 30.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Keep this many classes at the step: classes, or otherwise shortlist.</source>
        <translation>So viele Klassen behalten: im Schritt classes, andernfalls in shortlist.</translation>
    </message>
    <message>
        <source>Keep this many methods.</source>
        <translation>So viele Methoden behalten.</translation>
    </message>
    <message>
        <source>For edit: drop the rule that it has.</source>
        <translation>Für edit: die vorhandene Regel entfernen.</translation>
    </message>
    <message>
        <source>--factor must be at least 1. --lower divides by it.</source>
        <translation>--factor muss mindestens 1 sein. --lower teilt durch diesen Wert.</translation>
    </message>
    <message>
        <source>An entry needs a text or a rule.</source>
        <translation>Ein Eintrag braucht einen Text oder eine Regel.</translation>
    </message>
    <message>
        <source>A change awaits review:</source>
        <translation>Eine Änderung wartet auf Prüfung:</translation>
    </message>
    <message>
        <source>Learned from %1.</source>
        <translation>Gelernt aus %1.</translation>
    </message>
    <message>
        <source>--compare takes two saved runs.</source>
        <translation>--compare erwartet zwei gespeicherte Läufe.</translation>
    </message>
    <message>
        <source>--level and --evidence need a value.</source>
        <translation>--level und --evidence brauchen einen Wert.</translation>
    </message>
    <message>
        <source>--without trains new rankers, so it needs the built-in engine and no --ranker.</source>
        <translation>--without trainiert neue Ranker und geht daher nur mit der integrierten Engine und ohne --ranker.</translation>
    </message>
    <message>
        <source>--ablate needs --engine memfl.</source>
        <translation>--ablate braucht --engine memfl.</translation>
    </message>
    <message>
        <source>The ranker was trained on some of these projects, so their figures are training scores.</source>
        <translation>Der Ranker wurde mit einigen dieser Projekte trainiert; ihre Zahlen sind daher Trainingswerte.</translation>
    </message>
    <message>
        <source>%1 counts as a miss: %2</source>
        <translation>%1 zählt als verfehlt: %2</translation>
    </message>
    <message>
        <source>--memory ranks methods with all the evidence, and a bare formula has no memory.</source>
        <translation>--memory ordnet Methoden anhand aller Indizien, und eine reine Formel hat kein Gedächtnis.</translation>
    </message>
    <message>
        <source>First, without memory.</source>
        <translation>Erster Lauf, ohne Gedächtnis.</translation>
    </message>
    <message>
        <source>Second, with memory.</source>
        <translation>Zweiter Lauf, mit Gedächtnis.</translation>
    </message>
    <message>
        <source>--study takes --features, --mutants or both, and no model.</source>
        <translation>--study erwartet --features, --mutants oder beides, und kein Modell.</translation>
    </message>
    <message>
        <source>--groups takes no model and no pinpointing.</source>
        <translation>--groups erlaubt weder ein Modell noch die Zeilensuche.</translation>
    </message>
    <message>
        <source>kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Cross-validate in this many folds, instead of leaving one project out.</source>
        <translation>Kreuzvalidierung mit so vielen Teilmengen, statt je ein Projekt auszulassen.</translation>
    </message>
    <message>
        <source>Train this many times and report the mean; 1 by default.</source>
        <translation>So oft trainieren und den Mittelwert melden; standardmäßig 1.</translation>
    </message>
    <message>
        <source>Score only these projects or bugs, separated by commas.</source>
        <translation>Nur diese Projekte oder Fehler bewerten, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>For memfl: do without review, condensation or both, as its paper does.</source>
        <translation>Für memfl: auf review, condensation oder beides verzichten, wie in der Publikation.</translation>
    </message>
    <message>
        <source>Compare ranking with and without what is learned from each project&apos;s other bugs, in 5 folds.</source>
        <translation>Die Rangliste mit und ohne das aus den übrigen Fehlern jedes Projekts Gelernte vergleichen, in 5 Teilmengen.</translation>
    </message>
    <message>
        <source>For programs with several faults: compare one ranking with one for each group of failures.</source>
        <translation>Für Programme mit mehreren Fehlern: eine gemeinsame Rangliste mit je einer pro Gruppe von Fehlschlägen vergleichen.</translation>
    </message>
    <message>
        <source>Keep what pinpointing finds for each bug in this folder, and use it again.</source>
        <translation>Die Ergebnisse der Zeilensuche für jeden Fehler in diesem Ordner ablegen und wiederverwenden.</translation>
    </message>
    <message>
        <source>Save the run, for --compare.</source>
        <translation>Den Lauf für --compare speichern.</translation>
    </message>
    <message>
        <source>Compare two saved runs, named in place of the folder.</source>
        <translation>Zwei gespeicherte Läufe vergleichen, die statt des Ordners angegeben werden.</translation>
    </message>
    <message>
        <source>Measure an engine on solved bugs, or compare two runs.</source>
        <translation>Eine Engine an gelösten Fehlern messen oder zwei Läufe vergleichen.</translation>
    </message>
    <message>
        <source>Name at least one report.</source>
        <translation>Geben Sie mindestens einen Bericht an.</translation>
    </message>
    <message>
        <source>REPORT...</source>
        <translation>BERICHT...</translation>
    </message>
    <message>
        <source>Say what the reports hold, without ranking.</source>
        <translation>Den Inhalt der Berichte beschreiben, ohne Rangliste.</translation>
    </message>
    <message>
        <source>Name the project with --project.</source>
        <translation>Geben Sie das Projekt mit --project an.</translation>
    </message>
    <message>
        <source>Learning has stopped. The same command takes it up from here.</source>
        <translation>Das Lernen wurde angehalten. Derselbe Befehl macht hier weiter.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s): %1.</source>
        <translation>
            <numerusform>%n Runde: %1.</numerusform>
            <numerusform>%n Runden: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing new was found that would help.</source>
        <translation>Es wurde nichts Neues gefunden, das helfen würde.</translation>
    </message>
    <message numerus="yes">
        <source>%n proposal(s) to review. None has any effect until it is approved.</source>
        <translation>
            <numerusform>%n Vorschlag zu prüfen. Er wirkt erst nach der Freigabe.</numerusform>
            <numerusform>%n Vorschläge zu prüfen. Sie wirken erst nach der Freigabe.</numerusform>
        </translation>
    </message>
    <message>
        <source>builtin (the default) proposes rules; memfl has a model write guidance, as naming one does.</source>
        <translation>builtin (Standard) schlägt Regeln vor; mit memfl oder bei Angabe eines Modells schreibt ein Modell Hinweise.</translation>
    </message>
    <message>
        <source>Propose memory entries from the project&apos;s solved bugs.</source>
        <translation>Aus den gelösten Fehlern des Projekts Gedächtniseinträge vorschlagen.</translation>
    </message>
    <message>
        <source>--%1 goes with --run.</source>
        <translation>--%1 gehört zu --run.</translation>
    </message>
    <message>
        <source>--run makes its own reports, so none can be named.</source>
        <translation>--run erzeugt eigene Berichte, daher können keine angegeben werden.</translation>
    </message>
    <message>
        <source>The reports and the log are in %1</source>
        <translation>Die Berichte und das Protokoll liegen in %1</translation>
    </message>
    <message>
        <source>A saved investigation is opened by itself, without other reports.</source>
        <translation>Eine gespeicherte Untersuchung wird allein geöffnet, ohne weitere Berichte.</translation>
    </message>
    <message>
        <source>No failing test has &quot;%1&quot; in its name.</source>
        <translation>Kein fehlgeschlagener Test hat „%1“ im Namen.</translation>
    </message>
    <message>
        <source>At least one failing test must stay.</source>
        <translation>Mindestens ein fehlgeschlagener Test muss bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>The failures form only %n group(s).</source>
        <translation>
            <numerusform>Die Fehlschläge bilden nur %n Gruppe.</numerusform>
            <numerusform>Die Fehlschläge bilden nur %n Gruppen.</numerusform>
        </translation>
    </message>
    <message>
        <source>--answer-at takes a file and a line, as in src/total.py:12.</source>
        <translation>--answer-at erwartet eine Datei und eine Zeile, etwa src/total.py:12.</translation>
    </message>
    <message>
        <source>--task and --answer go with --save.</source>
        <translation>--task und --answer gehören zu --save.</translation>
    </message>
    <message>
        <source>%1: the project has no such line.</source>
        <translation>%1: Diese Zeile gibt es im Projekt nicht.</translation>
    </message>
    <message>
        <source>To say where a report&apos;s folder is in the project, use --map-path FROM=TO.</source>
        <translation>Mit --map-path FROM=TO geben Sie an, wo ein Ordner aus einem Bericht im Projekt liegt.</translation>
    </message>
    <message>
        <source>Run the project&apos;s tests with per-test coverage first.</source>
        <translation>Zuerst die Tests des Projekts mit Abdeckung pro Test ausführen.</translation>
    </message>
    <message>
        <source>Reports&apos; paths that start with FROM are in the project&apos;s folder TO. It is remembered; FROM alone forgets it.</source>
        <translation>Pfade in Berichten, die mit FROM beginnen, liegen im Projektordner TO. Die Zuordnung wird gespeichert; FROM allein löscht sie.</translation>
    </message>
    <message>
        <source>How many suspects to list: 10 by default, 0 for all.</source>
        <translation>Wie viele Verdächtige aufgelistet werden: standardmäßig 10, 0 für alle.</translation>
    </message>
    <message>
        <source>Do without the project&apos;s approved entries and solved bugs.</source>
        <translation>Auf die freigegebenen Einträge und gelösten Fehler des Projekts verzichten.</translation>
    </message>
    <message>
        <source>With a model: save every prompt and reply, as JSON.</source>
        <translation>Mit einem Modell: alle Prompts und Antworten als JSON speichern.</translation>
    </message>
    <message>
        <source>Rank for this group of failures alone.</source>
        <translation>Die Rangliste nur für diese Gruppe von Fehlschlägen erstellen.</translation>
    </message>
    <message>
        <source>Leave out the failing tests that have this in their names. It can be repeated.</source>
        <translation>Fehlgeschlagene Tests auslassen, deren Name dies enthält. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Also save the investigation as one file, which opens without the project.</source>
        <translation>Die Untersuchung auch als einzelne Datei speichern, die sich ohne das Projekt öffnen lässt.</translation>
    </message>
    <message>
        <source>With --save: what the reader of an exercise is asked to do.</source>
        <translation>Mit --save: die Aufgabenstellung einer Übung.</translation>
    </message>
    <message>
        <source>With --save: an answer, which stays hidden until it is revealed.</source>
        <translation>Mit --save: eine Antwort, die bis zum Aufdecken verborgen bleibt.</translation>
    </message>
    <message>
        <source>With --save: the faulty line, which stays hidden too.</source>
        <translation>Mit --save: die fehlerhafte Zeile, die ebenfalls verborgen bleibt.</translation>
    </message>
    <message>
        <source>Rank the code that may hold the bug.</source>
        <translation>Eine Rangliste des Codes erstellen, der den Fehler enthalten könnte.</translation>
    </message>
    <message>
        <source>add takes --step, and --text or a rule.</source>
        <translation>add erwartet --step sowie --text oder eine Regel.</translation>
    </message>
    <message>
        <source>The old version stays in force until the change is approved.</source>
        <translation>Die alte Version bleibt in Kraft, bis die Änderung freigegeben ist.</translation>
    </message>
    <message>
        <source>Only a model reads an entry&apos;s text. Name one to try it.</source>
        <translation>Nur ein Modell liest den Text eines Eintrags. Geben Sie eines an, um ihn zu erproben.</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>geteilt</translation>
    </message>
    <message>
        <source>private</source>
        <translation>privat</translation>
    </message>
    <message>
        <source>Give an id.</source>
        <translation>Geben Sie eine ID an.</translation>
    </message>
    <message>
        <source>Give one id.</source>
        <translation>Geben Sie genau eine ID an.</translation>
    </message>
    <message>
        <source>There is no solved bug &quot;%1&quot;.</source>
        <translation>Es gibt keinen gelösten Fehler „%1“.</translation>
    </message>
    <message>
        <source>Say what to do: %1.</source>
        <translation>Geben Sie an, was zu tun ist: %1.</translation>
    </message>
    <message>
        <source>For list: only entries with this status: %1.</source>
        <translation>Für list: nur Einträge mit diesem Status: %1.</translation>
    </message>
    <message>
        <source>status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>For list: only entries that hold this text.</source>
        <translation>Für list: nur Einträge, die diesen Text enthalten.</translation>
    </message>
    <message>
        <source>[ID...]</source>
        <translation>[ID...]</translation>
    </message>
    <message>
        <source>Read, write, try and approve the project&apos;s memory.</source>
        <translation>Das Gedächtnis des Projekts lesen, schreiben, erproben und freigeben.</translation>
    </message>
    <message>
        <source>No profile is called &quot;%1&quot;. The window&apos;s Models page has: %2.</source>
        <translation>Kein Profil heißt „%1“. Auf der Seite „Modelle“ des Fensters gibt es: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>--profile has its own provider and endpoint.</source>
        <translation>--profile bringt Anbieter und Endpunkt selbst mit.</translation>
    </message>
    <message>
        <source>The exchange provider needs a folder: give --endpoint.</source>
        <translation>Der Anbieter exchange braucht einen Ordner: Geben Sie --endpoint an.</translation>
    </message>
    <message>
        <source>Name the model with --model.</source>
        <translation>Geben Sie das Modell mit --model an.</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>dollars</source>
        <translation>Dollar</translation>
    </message>
    <message>
        <source>The model&apos;s API: %1.</source>
        <translation>Die API des Modells: %1.</translation>
    </message>
    <message>
        <source>provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>The model&apos;s name; not needed if the server has only one.</source>
        <translation>Der Name des Modells; unnötig, wenn der Server nur eines hat.</translation>
    </message>
    <message>
        <source>A model that is set up in the window, instead of those three.</source>
        <translation>Ein im Fenster eingerichtetes Modell, statt dieser drei Optionen.</translation>
    </message>
    <message>
        <source>The model&apos;s context, from 4096; by default the server is asked.</source>
        <translation>Der Kontext des Modells, ab 4096; standardmäßig wird der Server gefragt.</translation>
    </message>
    <message>
        <source>The price of a million prompt tokens.</source>
        <translation>Der Preis für eine Million Prompt-Tokens.</translation>
    </message>
    <message>
        <source>The price of a million reply tokens.</source>
        <translation>Der Preis für eine Million Antwort-Tokens.</translation>
    </message>
    <message>
        <source>Spend no more than this on one bug; 0 for no cap.</source>
        <translation>Höchstens so viel pro Fehler ausgeben; 0 für kein Limit.</translation>
    </message>
    <message>
        <source>Use no more than this on one bug; 0 for no cap.</source>
        <translation>Höchstens so viele pro Fehler verbrauchen; 0 für kein Limit.</translation>
    </message>
    <message>
        <source>For one request with its retries; 300 by default.</source>
        <translation>Für eine Anfrage samt Wiederholungen; standardmäßig 300.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Requests at once; 4 by default.</source>
        <translation>Parallele Anfragen; standardmäßig 4.</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Who writes the class summaries that a bug lacks: model or builtin.</source>
        <translation>Wer die Klassen-Kurzfassungen schreibt, die für einen Fehler fehlen: model oder builtin.</translation>
    </message>
    <message>
        <source>writer</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>Neither use nor keep cached replies.</source>
        <translation>Antworten weder aus dem Cache nehmen noch dort ablegen.</translation>
    </message>
    <message>
        <source>--max-cost needs --prompt-price and --reply-price. --max-tokens needs neither.</source>
        <translation>--max-cost braucht --prompt-price und --reply-price. --max-tokens braucht keines von beiden.</translation>
    </message>
    <message>
        <source>Parts of the source and of the test output go to %1.</source>
        <translation>Teile des Quelltexts und der Testausgabe gehen an %1.</translation>
    </message>
    <message>
        <source>Say what a model would cost, and send nothing.</source>
        <translation>Ausgeben, was ein Modell kosten würde, und nichts senden.</translation>
    </message>
    <message>
        <source>This will take %1.</source>
        <translation>Aufwand: %1.</translation>
    </message>
    <message>
        <source>Give each of these prompts to a chat assistant, and save its reply beside it with .reply.md in place of .prompt.md. Then run this command again.</source>
        <translation>Geben Sie jeden dieser Prompts einem Chat-Assistenten und speichern Sie die Antwort daneben, mit .reply.md statt .prompt.md. Führen Sie diesen Befehl dann erneut aus.</translation>
    </message>
    <message>
        <source>Weigh lines by execution features. With pytest, this runs the tests.</source>
        <translation>Zeilen nach Ausführungsmerkmalen gewichten. Bei pytest laufen dazu die Tests.</translation>
    </message>
    <message>
        <source>Have the model compare the ten best statements in pairs, in up to this many requests.</source>
        <translation>Das Modell die zehn besten Anweisungen paarweise vergleichen lassen, in bis zu so vielen Anfragen.</translation>
    </message>
    <message>
        <source>The project does not show how to run %1, so --command is needed.</source>
        <translation>Aus dem Projekt geht nicht hervor, wie %1 auszuführen ist; daher ist --command nötig.</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>For custom: a command that prints the tests&apos; names, one to a line.</source>
        <translation>Für custom: ein Befehl, der die Namen der Tests ausgibt, einen pro Zeile.</translation>
    </message>
    <message>
        <source>For custom: the file or folder where a test leaves its report, if not in {out}.</source>
        <translation>Für custom: Datei oder Ordner, wo ein Test seinen Bericht ablegt, falls nicht in {out}.</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Stop a test after this long: 60 by default, 0 for never.</source>
        <translation>Einen Test nach dieser Zeit stoppen: standardmäßig 60, 0 für nie.</translation>
    </message>
    <message>
        <source>Where each test needs its own process, measure for this long: by default 120 for locate, and 0, no limit, for collect.</source>
        <translation>Wenn jeder Test einen eigenen Prozess braucht, so lange messen: standardmäßig 120 bei locate und 0, also unbegrenzt, bei collect.</translation>
    </message>
    <message>
        <source>Never download a helper such as coverage.py.</source>
        <translation>Nie ein Hilfsprogramm wie coverage.py herunterladen.</translation>
    </message>
    <message>
        <source>Show the tests&apos; own output.</source>
        <translation>Die Ausgabe der Tests anzeigen.</translation>
    </message>
    <message>
        <source>See --runner and --command in faultline-cli collect --help.</source>
        <translation>Siehe --runner und --command in faultline-cli collect --help.</translation>
    </message>
    <message>
        <source>Running the tests (%1): %2</source>
        <translation>Tests werden ausgeführt (%1): %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Signal families to switch off, separated by commas: %1.</source>
        <translation>Abzuschaltende Signalfamilien, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Name one folder of solved bugs, and give --sources.</source>
        <translation>Geben Sie genau einen Ordner mit gelösten Fehlern sowie --sources an.</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>Das Projekt</translation>
    </message>
    <message>
        <source>%1 of %2 summaries are to be written: %3.</source>
        <translation>%1 von %2 Kurzfassungen sind zu schreiben: %3.</translation>
    </message>
    <message>
        <source>Give --prompt-price and --reply-price to see the cost.</source>
        <translation>Geben Sie --prompt-price und --reply-price an, um die Kosten zu sehen.</translation>
    </message>
    <message>
        <source>Wrote %1 of %2: %3.</source>
        <translation>%1 von %2 geschrieben: %3.</translation>
    </message>
    <message>
        <source>The built-in summaries stand for the rest. The same command takes it up from here.</source>
        <translation>Für den Rest gelten die automatischen Kurzfassungen. Derselbe Befehl macht hier weiter.</translation>
    </message>
    <message>
        <source>%1: it holds no source in a language that Faultline reads.</source>
        <translation>%1: Enthält keinen Quelltext in einer Sprache, die Faultline liest.</translation>
    </message>
    <message>
        <source>Also replace what a model has written for this source.</source>
        <translation>Auch ersetzen, was ein Modell für diesen Quelltext geschrieben hat.</translation>
    </message>
    <message>
        <source>Print the summaries as they stand, and send nothing.</source>
        <translation>Die vorhandenen Kurzfassungen ausgeben und nichts senden.</translation>
    </message>
    <message>
        <source>Have a model summarize every class, and the project.</source>
        <translation>Ein Modell jede Klasse und das Projekt zusammenfassen lassen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %n bug(s) of %2.</source>
        <translation>
            <numerusform>%1 geschrieben, trainiert mit %n Fehler aus %2.</numerusform>
            <numerusform>%1 geschrieben, trainiert mit %n Fehlern aus %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ranker file to write.</source>
        <translation>Die zu schreibende Ranker-Datei.</translation>
    </message>
    <message>
        <source>Projects or bugs not to learn from, separated by commas.</source>
        <translation>Projekte oder Fehler, aus denen nicht gelernt wird, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The same bugs and seed give the same ranker; 1 by default.</source>
        <translation>Dieselben Fehler und derselbe Startwert ergeben denselben Ranker; standardmäßig 1.</translation>
    </message>
    <message>
        <source>Learn a ranker from solved bugs.</source>
        <translation>Einen Ranker mit gelösten Fehlern trainieren.</translation>
    </message>
    <message>
        <source>The command ran no test, which is not the same as passing: %1</source>
        <translation>Der Befehl hat keinen Test ausgeführt, was nicht dasselbe ist wie bestanden: %1</translation>
    </message>
    <message>
        <source>The tests ran, but no coverage of the project&apos;s files was recorded.</source>
        <translation>Die Tests liefen, aber für die Dateien des Projekts wurde keine Abdeckung aufgezeichnet.</translation>
    </message>
    <message>
        <source>The run needs %1, which is not installed. With your consent, Faultline downloads it into its own cache.</source>
        <translation>Der Lauf braucht %1, das nicht installiert ist. Mit Ihrer Zustimmung lädt Faultline es in den eigenen Cache herunter.</translation>
    </message>
    <message>
        <source>The test that failed now passes.</source>
        <translation>Der fehlgeschlagene Test besteht jetzt.</translation>
    </message>
    <message>
        <source>All %1 tests that failed now pass.</source>
        <translation>Alle %1 fehlgeschlagenen Tests bestehen jetzt.</translation>
    </message>
    <message>
        <source>Still failing: %1.</source>
        <translation>Weiterhin fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Flaky: %1.</source>
        <translation>Instabil: %1.</translation>
    </message>
    <message>
        <source>Not run: %1.</source>
        <translation>Nicht ausgeführt: %1.</translation>
    </message>
    <message>
        <source>Passing: %1.</source>
        <translation>Bestanden: %1.</translation>
    </message>
    <message>
        <source>To cure it: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>%1 has no module %2.</source>
        <translation>%1 hat kein Modul %2.</translation>
    </message>
    <message>
        <source>install the project&apos;s dependencies, as with %1 or %2</source>
        <translation>Installieren Sie die Abhängigkeiten des Projekts, etwa mit %1 oder %2</translation>
    </message>
    <message>
        <source>CMake cannot find %1.</source>
        <translation>CMake findet %1 nicht.</translation>
    </message>
    <message>
        <source>install it, or add %1 to the command</source>
        <translation>Installieren Sie es oder ergänzen Sie den Befehl um %1</translation>
    </message>
    <message>
        <source>%1 was not found, or cannot be started.</source>
        <translation>%1 wurde nicht gefunden oder lässt sich nicht starten.</translation>
    </message>
    <message>
        <source>Install it, or give another command.</source>
        <translation>Installieren Sie es oder geben Sie einen anderen Befehl an.</translation>
    </message>
    <message>
        <source>The project&apos;s settings use %1, which needs a plug-in that is not installed.</source>
        <translation>Die Projekteinstellungen verwenden %1; das dafür nötige Plug-in ist nicht installiert.</translation>
    </message>
    <message>
        <source>There is no C or C++ compiler.</source>
        <translation>Es ist kein C- oder C++-Compiler vorhanden.</translation>
    </message>
    <message>
        <source>There is no build tool.</source>
        <translation>Es ist kein Build-Werkzeug vorhanden.</translation>
    </message>
    <message>
        <source>The project asks for Java %1, which this JDK cannot compile.</source>
        <translation>Das Projekt verlangt Java %1, was dieses JDK nicht kompilieren kann.</translation>
    </message>
    <message>
        <source>install such a version, or add %1 to the command</source>
        <translation>Installieren Sie eine solche Version oder ergänzen Sie den Befehl um %1</translation>
    </message>
    <message>
        <source>A plug-in of the project needs Maven %1.</source>
        <translation>Ein Plug-in des Projekts braucht Maven %1.</translation>
    </message>
    <message>
        <source>install that Maven, and give its path as the command, as in %1</source>
        <translation>Installieren Sie dieses Maven und geben Sie seinen Pfad als Befehl an, etwa %1</translation>
    </message>
    <message>
        <source>There is no JDK.</source>
        <translation>Es ist kein JDK vorhanden.</translation>
    </message>
    <message>
        <source>Go&apos;s list of modules is out of date.</source>
        <translation>Die Modulliste von Go ist veraltet.</translation>
    </message>
    <message>
        <source>The package %1 is not installed.</source>
        <translation>Das Paket %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>Mend that, and check with: %1</source>
        <translation>Beheben Sie das und prüfen Sie es mit: %1</translation>
    </message>
    <message>
        <source>Some covered paths fit several of the project&apos;s files, so none was chosen.</source>
        <translation>Einige abgedeckte Pfade passen zu mehreren Dateien des Projekts, daher wurde keine gewählt.</translation>
    </message>
    <message>
        <source>Some tests ran side by side in one process, so their coverage is mixed.</source>
        <translation>Einige Tests liefen parallel in einem Prozess, daher ist ihre Abdeckung vermischt.</translation>
    </message>
    <message>
        <source>Running each test with coverage, failing ones first</source>
        <translation>Jeder Test wird mit Abdeckung ausgeführt, fehlgeschlagene zuerst</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Some tests were stopped at the time limit. If they are only slow, raise it.</source>
        <translation>Einige Tests wurden beim Zeitlimit gestoppt. Erhöhen Sie es, falls sie nur langsam sind.</translation>
    </message>
    <message>
        <source>Several tests timed out, so the rest were not measured.</source>
        <translation>Mehrere Tests haben das Zeitlimit überschritten, daher wurden die übrigen nicht gemessen.</translation>
    </message>
    <message>
        <source>The time budget ran out before these tests were measured.</source>
        <translation>Das Zeitbudget war aufgebraucht, bevor diese Tests gemessen wurden.</translation>
    </message>
    <message>
        <source>These folders have builds of their own: %1.</source>
        <translation>Diese Ordner haben eigene Builds: %1.</translation>
    </message>
    <message>
        <source>No test could be run.</source>
        <translation>Kein Test konnte ausgeführt werden.</translation>
    </message>
    <message>
        <source>None of the tests was found.</source>
        <translation>Keiner der Tests wurde gefunden.</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>Der Befehl ist leer.</translation>
    </message>
    <message>
        <source>The whole log is in %1</source>
        <translation>Das ganze Protokoll steht in %1</translation>
    </message>
    <message>
        <source>Downloading %1 into Faultline&apos;s cache</source>
        <translation>%1 wird in den Cache von Faultline heruntergeladen</translation>
    </message>
    <message>
        <source>The log ends here, at its limit of %1 MB.</source>
        <translation>Das Protokoll endet hier, an seinem Limit von %1 MB.</translation>
    </message>
    <message>
        <source>%1 of %2 run · %3 failed</source>
        <translation>%1 von %2 ausgeführt · %3 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 run · %2 failed</source>
        <translation>%1 ausgeführt · %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Writing the reports</source>
        <translation>Berichte werden geschrieben</translation>
    </message>
    <message>
        <source>Waiting for another run of this project&apos;s tests</source>
        <translation>Warten auf einen anderen Testlauf dieses Projekts</translation>
    </message>
    <message>
        <source>CMake cannot configure the project.</source>
        <translation>CMake kann das Projekt nicht konfigurieren.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Build läuft</translation>
    </message>
    <message>
        <source>The project does not build.</source>
        <translation>Das Projekt lässt sich nicht bauen.</translation>
    </message>
    <message>
        <source>Listing the tests</source>
        <translation>Tests werden aufgelistet</translation>
    </message>
    <message>
        <source>CTest cannot list the tests.</source>
        <translation>CTest kann die Tests nicht auflisten.</translation>
    </message>
    <message>
        <source>CTest lists no tests. If the project has an option that turns them on, add it to the command, as in: %1</source>
        <translation>CTest listet keine Tests auf. Falls das Projekt eine Option hat, die sie einschaltet, ergänzen Sie den Befehl darum, etwa: %1</translation>
    </message>
    <message>
        <source>The tests cannot be listed.</source>
        <translation>Die Tests lassen sich nicht auflisten.</translation>
    </message>
    <message>
        <source>Running the tests</source>
        <translation>Tests werden ausgeführt</translation>
    </message>
    <message>
        <source>The command cannot be run.</source>
        <translation>Der Befehl lässt sich nicht ausführen.</translation>
    </message>
    <message>
        <source>The reports of some tests cannot be read.</source>
        <translation>Die Berichte einiger Tests sind nicht lesbar.</translation>
    </message>
    <message>
        <source>A command with {test} in it goes together with one that lists the tests, a name to a line.</source>
        <translation>Zu einem Befehl mit {test} gehört einer, der die Tests auflistet, einen Namen pro Zeile.</translation>
    </message>
    <message>
        <source>Only a command with {test} in it can run some of the tests.</source>
        <translation>Nur ein Befehl mit {test} kann einen Teil der Tests ausführen.</translation>
    </message>
    <message>
        <source>Your own command</source>
        <translation>Eigener Befehl</translation>
    </message>
    <message>
        <source>The command must be like: %1</source>
        <translation>Der Befehl muss so aussehen: %1</translation>
    </message>
    <message>
        <source>The tests do not build.</source>
        <translation>Die Tests lassen sich nicht bauen.</translation>
    </message>
    <message>
        <source>Go cannot list the project&apos;s packages.</source>
        <translation>Go kann die Pakete des Projekts nicht auflisten.</translation>
    </message>
    <message>
        <source>JaCoCo could not be downloaded.</source>
        <translation>JaCoCo konnte nicht heruntergeladen werden.</translation>
    </message>
    <message>
        <source>Compiling Faultline&apos;s test listener</source>
        <translation>Test-Listener von Faultline wird kompiliert</translation>
    </message>
    <message>
        <source>Faultline&apos;s test listener could not be compiled.</source>
        <translation>Der Test-Listener von Faultline konnte nicht kompiliert werden.</translation>
    </message>
    <message>
        <source>The coverage could not be read.</source>
        <translation>Die Abdeckung konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Faultline adds JaCoCo&apos;s agent and a listener to the JVM that runs the tests. The build writes to its usual folders.</source>
        <translation>Faultline fügt der JVM, die die Tests ausführt, den Agenten von JaCoCo und einen Listener hinzu. Der Build schreibt in seine üblichen Ordner.</translation>
    </message>
    <message>
        <source>Istanbul could not be downloaded.</source>
        <translation>Istanbul konnte nicht heruntergeladen werden.</translation>
    </message>
    <message>
        <source>Faultline turns on Jest&apos;s coverage, and reads its counters after each test. It writes nothing into the project.</source>
        <translation>Faultline schaltet die Abdeckung von Jest ein und liest nach jedem Test deren Zähler. Es schreibt nichts ins Projekt.</translation>
    </message>
    <message>
        <source>Faultline instruments the code with Istanbul, and reads its counters after each test. It writes nothing into the project.</source>
        <translation>Faultline instrumentiert den Code mit Istanbul und liest nach jedem Test dessen Zähler. Es schreibt nichts ins Projekt.</translation>
    </message>
    <message>
        <source>coverage.py could not be downloaded: %1
To cure it: %2</source>
        <translation>coverage.py konnte nicht heruntergeladen werden: %1
Abhilfe: %2</translation>
    </message>
    <message>
        <source>The command must start Python with a module or a script, as in: %1</source>
        <translation>Der Befehl muss Python mit einem Modul oder Skript starten, etwa: %1</translation>
    </message>
    <message>
        <source>Faultline adds a plug-in that has coverage.py record each test apart. It writes nothing into the project.</source>
        <translation>Faultline fügt ein Plug-in hinzu, mit dem coverage.py jeden Test einzeln aufzeichnet. Es schreibt nichts ins Projekt.</translation>
    </message>
    <message>
        <source>Faultline starts this with coverage.py recording each test apart. It writes nothing into the project.</source>
        <translation>Faultline startet dies so, dass coverage.py jeden Test einzeln aufzeichnet. Es schreibt nichts ins Projekt.</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>Projekt wird kopiert</translation>
    </message>
    <message>
        <source>The project is too large to copy: the limit is %1 MB.</source>
        <translation>Das Projekt ist zu groß zum Kopieren: Das Limit beträgt %1 MB.</translation>
    </message>
    <message>
        <source>Some test runs are incomplete.</source>
        <translation>Einige Testläufe sind unvollständig.</translation>
    </message>
    <message>
        <source>too many tests crashed or timed out</source>
        <translation>zu viele Tests sind abgestürzt oder haben das Zeitlimit überschritten</translation>
    </message>
    <message>
        <source>Going on with the remaining tests</source>
        <translation>Weiter mit den übrigen Tests</translation>
    </message>
    <message>
        <source>Reading the coverage</source>
        <translation>Abdeckung wird gelesen</translation>
    </message>
    <message>
        <source>The tests cannot be loaded.</source>
        <translation>Die Tests lassen sich nicht laden.</translation>
    </message>
    <message>
        <source>Some tests cannot be loaded.</source>
        <translation>Einige Tests lassen sich nicht laden.</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestanden</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message>
        <source>%1 flaky</source>
        <translation>%1 instabil</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s) outside tests</source>
        <translation>
            <numerusform>%n Fehler außerhalb von Tests</numerusform>
            <numerusform>%n Fehler außerhalb von Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>per-test coverage</source>
        <translation>Abdeckung pro Test</translation>
    </message>
    <message>
        <source>whole-run coverage</source>
        <translation>Gesamtabdeckung</translation>
    </message>
    <message>
        <source>no coverage</source>
        <translation>keine Abdeckung</translation>
    </message>
    <message>
        <source>%1 of %2 lines ran</source>
        <translation>%1 von %2 Zeilen ausgeführt</translation>
    </message>
    <message>
        <source>%1 lines ran</source>
        <translation>%1 Zeilen ausgeführt</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test name(s)</source>
        <translation>
            <numerusform>%n Testname</numerusform>
            <numerusform>%n Testnamen</numerusform>
        </translation>
    </message>
    <message>
        <source>the saved evidence is damaged.</source>
        <translation>Die gespeicherten Indizien sind beschädigt.</translation>
    </message>
    <message>
        <source>it was written by a newer Faultline. Upgrade to open it.</source>
        <translation>Die Datei stammt von einem neueren Faultline. Aktualisieren Sie es, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>For a sharper answer, record per-test coverage with Run Tests or locate --run, or by hand: %1</source>
        <translation>Für eine genauere Antwort zeichnen Sie die Abdeckung pro Test auf, mit „Tests ausführen“, locate --run oder von Hand: %1</translation>
    </message>
    <message>
        <source>For a sharper answer, record per-test coverage with Run Tests or locate --run.</source>
        <translation>Für eine genauere Antwort zeichnen Sie die Abdeckung pro Test auf, mit „Tests ausführen“ oder locate --run.</translation>
    </message>
    <message>
        <source>Based on the test results and per-test coverage.</source>
        <translation>Beruht auf den Testergebnissen und der Abdeckung pro Test.</translation>
    </message>
    <message>
        <source>For a sharper answer, include passing tests, which clear the code that they run.</source>
        <translation>Für eine genauere Antwort nehmen Sie bestandene Tests hinzu; sie entlasten den Code, den sie ausführen.</translation>
    </message>
    <message>
        <source>Based on the test results alone, as no failing test has coverage.</source>
        <translation>Beruht nur auf den Testergebnissen, da kein fehlgeschlagener Test Abdeckung hat.</translation>
    </message>
    <message>
        <source>For a sharper answer, check that the code which the failing tests run is measured.</source>
        <translation>Für eine genauere Antwort prüfen Sie, ob der Code gemessen wird, den die fehlgeschlagenen Tests ausführen.</translation>
    </message>
    <message>
        <source>Based on the failures and the coverage of the whole run.</source>
        <translation>Beruht auf den Fehlschlägen und der Abdeckung des gesamten Laufs.</translation>
    </message>
    <message>
        <source>Based on the test results alone.</source>
        <translation>Beruht nur auf den Testergebnissen.</translation>
    </message>
    <message>
        <source>Based on the stack trace or log alone.</source>
        <translation>Beruht nur auf dem Stacktrace oder Protokoll.</translation>
    </message>
    <message>
        <source>The first line holds the bug about %1 of the time, and the first five %2.</source>
        <translation>Der Fehler liegt in etwa %1 der Fälle in der ersten Zeile, in %2 unter den ersten fünf.</translation>
    </message>
    <message>
        <source>The first method holds the bug about %1 of the time, and the first five %2.</source>
        <translation>Der Fehler liegt in etwa %1 der Fälle in der ersten Methode, in %2 unter den ersten fünf.</translation>
    </message>
    <message>
        <source>That counts the built-in evidence only.</source>
        <translation>Dabei zählen nur die Indizien der integrierten Engine.</translation>
    </message>
    <message>
        <source>The evidence is too weak to tell.</source>
        <translation>Die Indizien sind für eine Aussage zu schwach.</translation>
    </message>
    <message>
        <source>Read %1 as %2</source>
        <translation>%1 als %2 gelesen</translation>
    </message>
    <message>
        <source>Tests: %1 in all · %2</source>
        <translation>Tests: %1 insgesamt · %2</translation>
    </message>
    <message>
        <source>Coverage: %1</source>
        <translation>Abdeckung: %1</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Wenig</translation>
    </message>
    <message>
        <source>More suspect</source>
        <translation>Sehr verdächtig</translation>
    </message>
    <message>
        <source>No suspect</source>
        <translation>Kein Verdacht</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Verdächtige</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>A change that makes the tests pass</source>
        <translation>Eine Änderung, mit der die Tests bestehen</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Verdächtiger</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>The other %1 are in the JSON and CSV exports.</source>
        <translation>Die übrigen %1 stehen im JSON- und im CSV-Export.</translation>
    </message>
    <message>
        <source>The model&apos;s hypothesis: %1</source>
        <translation>Hypothese des Modells: %1</translation>
    </message>
    <message>
        <source>The model&apos;s way to check: %1</source>
        <translation>Prüfvorschlag des Modells: %1</translation>
    </message>
    <message>
        <source>Faultline report: %1</source>
        <translation>Faultline-Bericht: %1</translation>
    </message>
    <message>
        <source>This ranking is for %1 of the %2 failures: %3.</source>
        <translation>Diese Rangliste gilt für %1 der %2 Fehlschläge: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1: %n failing test(s)</source>
        <translation>
            <numerusform>Gruppe %1: %n fehlgeschlagener Test</numerusform>
            <numerusform>Gruppe %1: %n fehlgeschlagene Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Caused by %1</source>
        <translation>Verursacht durch %1</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Markdown, for a ticket</source>
        <translation>Markdown, für ein Ticket</translation>
    </message>
    <message>
        <source>Web page, with the heatmap</source>
        <translation>Webseite, mit Heatmap</translation>
    </message>
    <message>
        <source>SARIF 2.1.0, for code scanning</source>
        <translation>SARIF 2.1.0, für Code-Scanning</translation>
    </message>
    <message>
        <source>JSON, for scripts</source>
        <translation>JSON, für Skripte</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>%1 is suspect number %2 for the failure of %3.</source>
        <translation>%1 ist Verdächtiger Nummer %2 für den Fehlschlag von %3.</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Code that may hold the bug behind failing tests</source>
        <translation>Code, der den Fehler hinter fehlgeschlagenen Tests enthalten könnte</translation>
    </message>
    <message>
        <source>Pinpoint took %1 s.</source>
        <translation>Die Zeilensuche dauerte %1 s.</translation>
    </message>
    <message>
        <source>Bug review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Condensation</source>
        <translation>Eingrenzung</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <translation>Bestätigung</translation>
    </message>
    <message>
        <source>Listing the project&apos;s files</source>
        <translation>Projektdateien werden aufgelistet</translation>
    </message>
    <message>
        <source>No test reports were found in %1. Faultline can run the tests for you: use Run Tests, or locate --run.</source>
        <translation>In %1 wurden keine Testberichte gefunden. Faultline kann die Tests für Sie ausführen: mit „Tests ausführen“ oder locate --run.</translation>
    </message>
    <message>
        <source>Weighing the evidence</source>
        <translation>Indizien werden gewichtet</translation>
    </message>
    <message>
        <source>No test failed, so there is nothing to locate.</source>
        <translation>Kein Test ist fehlgeschlagen, also gibt es nichts zu lokalisieren.</translation>
    </message>
    <message>
        <source>There is coverage, but no test results. Add the run&apos;s JUnit XML report.</source>
        <translation>Es gibt Abdeckung, aber keine Testergebnisse. Fügen Sie den JUnit-XML-Bericht des Laufs hinzu.</translation>
    </message>
    <message>
        <source>The reports hold no test that ran. That is not the same as passing.</source>
        <translation>Die Berichte enthalten keinen ausgeführten Test. Das ist nicht dasselbe wie bestanden.</translation>
    </message>
    <message>
        <source>A formula needs per-test coverage, and no test has any. The built-in engine can work without it.</source>
        <translation>Eine Formel braucht Abdeckung pro Test, doch kein Test hat welche. Die integrierte Engine kommt ohne aus.</translation>
    </message>
    <message>
        <source>Nothing in the failures leads to code in %1. Is that the right project folder?</source>
        <translation>Nichts in den Fehlschlägen führt zu Code in %1. Ist das der richtige Projektordner?</translation>
    </message>
    <message>
        <source>Reading the saved investigation</source>
        <translation>Gespeicherte Untersuchung wird gelesen</translation>
    </message>
    <message>
        <source>this investigation is no longer there.</source>
        <translation>Diese Untersuchung gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>Kurzfassungen</translation>
    </message>
    <message>
        <source>%1: the built-in result stands where the model gave none. %2</source>
        <translation>%1: Wo das Modell kein Ergebnis lieferte, gilt das der integrierten Engine. %2</translation>
    </message>
    <message>
        <source>Built-in rank %1; the model does not name it</source>
        <translation>Rang %1 laut integrierter Engine; vom Modell nicht genannt</translation>
    </message>
    <message>
        <source>Built-in rank %1; the model ranks it %2</source>
        <translation>Rang %1 laut integrierter Engine; Rang %2 laut Modell</translation>
    </message>
    <message>
        <source>Model %1: %2</source>
        <translation>Modell %1: %2</translation>
    </message>
    <message>
        <source>The model&apos;s path:</source>
        <translation>Der Weg des Modells:</translation>
    </message>
    <message>
        <source>%1 could not be used. %2</source>
        <translation>%1: nicht nutzbar. %2</translation>
    </message>
    <message>
        <source>Execution features</source>
        <translation>Ausführungsmerkmale</translation>
    </message>
    <message>
        <source>Features: %1 recorded in %2 tests.</source>
        <translation>Merkmale: %1 in %2 Tests erfasst.</translation>
    </message>
    <message>
        <source>Features: %1 lines and branches, from the coverage of %2 tests.</source>
        <translation>Merkmale: %1 Zeilen und Zweige, aus der Abdeckung von %2 Tests.</translation>
    </message>
    <message>
        <source>Mutants</source>
        <translation>Mutanten</translation>
    </message>
    <message>
        <source>Comparisons: %1 pairs, of which the model decided %2 the same way in both orders.</source>
        <translation>Vergleiche: %1 Paare, von denen das Modell %2 in beiden Reihenfolgen gleich entschied.</translation>
    </message>
    <message>
        <source>Pinpoint goes without the answers that the model did not give. %1</source>
        <translation>Die Zeilensuche arbeitet ohne die Antworten, die das Modell nicht gegeben hat. %1</translation>
    </message>
    <message>
        <source>It needs per-test coverage, which Run Tests or locate --run records.</source>
        <translation>Dazu ist Abdeckung pro Test nötig, die „Tests ausführen“ oder locate --run aufzeichnet.</translation>
    </message>
    <message>
        <source>Faultline does not know how to run this project&apos;s tests. Give it a command with Run Tests or --command.</source>
        <translation>Faultline weiß nicht, wie die Tests dieses Projekts auszuführen sind. Geben Sie mit „Tests ausführen“ oder --command einen Befehl an.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Ranking each group of failures</source>
        <translation>Rangliste für jede Gruppe von Fehlschlägen wird erstellt</translation>
    </message>
    <message>
        <source>No test failed in these reports. Give those of the run that failed.</source>
        <translation>In diesen Berichten ist kein Test fehlgeschlagen. Geben Sie die des fehlgeschlagenen Laufs an.</translation>
    </message>
    <message>
        <source>The fix changes no code of the source that failed. Name the faulty method.</source>
        <translation>Die Korrektur ändert keinen Code im Quelltext des fehlgeschlagenen Laufs. Geben Sie die fehlerhafte Methode an.</translation>
    </message>
    <message>
        <source>Since the last run: %1 newly failing, %2 mended, %3 still failing.</source>
        <translation>Seit dem letzten Lauf: %1 neu fehlgeschlagen, %2 repariert, %3 weiterhin fehlgeschlagen.</translation>
    </message>
    <message>
        <source>it is cut off or damaged.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>it is not an investigation that Faultline saved.</source>
        <translation>Das ist keine von Faultline gespeicherte Untersuchung.</translation>
    </message>
    <message>
        <source>the folder %1 cannot be made.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Saving the investigation</source>
        <translation>Untersuchung wird gespeichert</translation>
    </message>
    <message>
        <source>Trained %1 of %2 rankers</source>
        <translation>%1 von %2 Rankern trainiert</translation>
    </message>
    <message>
        <source>%1: it is damaged, or from a newer Faultline.</source>
        <translation>%1: Die Datei ist beschädigt oder stammt von einem neueren Faultline.</translation>
    </message>
    <message>
        <source>Ranked %1 of %2 bugs</source>
        <translation>Rangliste für %1 von %2 Fehlern erstellt</translation>
    </message>
    <message>
        <source>Measured %1 of %2 bugs</source>
        <translation>%1 von %2 Fehlern gemessen</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>der Quelltext</translation>
    </message>
    <message>
        <source>Report on %1</source>
        <translation>Bericht zu %1</translation>
    </message>
    <message>
        <source>the class summaries</source>
        <translation>die Klassen-Kurzfassungen</translation>
    </message>
    <message>
        <source>the fix</source>
        <translation>die Korrektur</translation>
    </message>
    <message>
        <source>Level: %1. Programs: %2. Faults: %3. Groups: %4.</source>
        <translation>Ebene: %1. Programme: %2. Fehler: %3. Gruppen: %4.</translation>
    </message>
    <message>
        <source>Top-%1: %2 in the one list, %3 if it is read as far as all groups&apos; lists, %4 in the groups&apos; lists.</source>
        <translation>Top-%1: %2 in der gemeinsamen Liste, %3, wenn sie so weit gelesen wird wie alle Gruppenlisten, %4 in den Gruppenlisten.</translation>
    </message>
    <message>
        <source>Pinpoint</source>
        <translation>Zeilensuche</translation>
    </message>
    <message>
        <source>The fault is among the first</source>
        <translation>Der Fehler ist unter den ersten</translation>
    </message>
    <message>
        <source>The formulas need per-test coverage of a failing test.</source>
        <translation>Die Formeln brauchen die Abdeckung pro Test für einen fehlgeschlagenen Test.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Where each formula puts the leading methods. Methods that tie share a rank.</source>
        <translation>Wo jede Formel die führenden Methoden einordnet. Bei Gleichstand teilen sich Methoden einen Rang.</translation>
    </message>
    <message>
        <source>Your ranking</source>
        <translation>Ihre Rangliste</translation>
    </message>
    <message>
        <source>A bare formula has no stages. Choose another engine.</source>
        <translation>Eine reine Formel hat keine Phasen. Wählen Sie eine andere Engine.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>How the leading methods moved as evidence, rules, memory, a model and your own verdicts came in.</source>
        <translation>Wie sich die führenden Methoden bewegten, als Indizien, Regeln, Gedächtnis, ein Modell und Ihre eigenen Urteile hinzukamen.</translation>
    </message>
    <message>
        <source>Coverage alone</source>
        <translation>Nur Abdeckung</translation>
    </message>
    <message>
        <source>All evidence</source>
        <translation>Alle Indizien</translation>
    </message>
    <message>
        <source>How much code is left after each step of condensation.</source>
        <translation>Wie viel Code nach jedem Schritt der Eingrenzung übrig ist.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>First cut</source>
        <translation>1. Auswahl</translation>
    </message>
    <message>
        <source>Second cut</source>
        <translation>2. Auswahl</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Endauswahl</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>The time spent on each stage since this investigation was opened.</source>
        <translation>Der Zeitaufwand je Phase seit dem Öffnen dieser Untersuchung.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sek.</translation>
    </message>
    <message>
        <source>Faultline</source>
        <translation>Faultline</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>No model was asked, so this investigation cost nothing.</source>
        <translation>Es wurde kein Modell gefragt, daher hat diese Untersuchung nichts gekostet.</translation>
    </message>
    <message>
        <source>This project has no solved bug yet. Record one with This Is the Bug.</source>
        <translation>Dieses Projekt hat noch keinen gelösten Fehler. Erfassen Sie einen mit „Das ist der Fehler“.</translation>
    </message>
    <message numerus="yes">
        <source>%n solved bug(s), ranked again with the rules of the approved entries. No entry counts for a bug that it was learned from.</source>
        <translation>
            <numerusform>%n gelöster Fehler, mit den Regeln der freigegebenen Einträge neu eingestuft. Kein Eintrag zählt für einen Fehler, aus dem er gelernt wurde.</numerusform>
            <numerusform>%n gelöste Fehler, mit den Regeln der freigegebenen Einträge neu eingestuft. Kein Eintrag zählt für einen Fehler, aus dem er gelernt wurde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved bugs</source>
        <translation>Gelöste Fehler</translation>
    </message>
    <message>
        <source>Without memory</source>
        <translation>Ohne Gedächtnis</translation>
    </message>
    <message>
        <source>With memory</source>
        <translation>Mit Gedächtnis</translation>
    </message>
    <message>
        <source>Open one or more runs that faultline-cli evaluate --save has written.</source>
        <translation>Öffnen Sie einen oder mehrere Läufe, die faultline-cli evaluate --save geschrieben hat.</translation>
    </message>
    <message>
        <source>The share of bugs found, in each run that was opened.</source>
        <translation>Der Anteil gefundener Fehler in jedem geöffneten Lauf.</translation>
    </message>
    <message>
        <source>Per cent of bugs</source>
        <translation>Prozent der Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n bug(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning from the bugs of %1</source>
        <translation>Aus den Fehlern von %1 wird gelernt</translation>
    </message>
    <message>
        <source>the results</source>
        <translation>die Ergebnisse</translation>
    </message>
    <message>
        <source>Learning, round %1 of %2</source>
        <translation>Lernen, Runde %1 von %2</translation>
    </message>
    <message>
        <source>There is nothing to learn from: no solved bug has a faulty method that its evidence leads to.</source>
        <translation>Es gibt nichts zu lernen: Bei keinem gelösten Fehler führen die Indizien zu einer fehlerhaften Methode.</translation>
    </message>
    <message>
        <source>The model is writing bug reports</source>
        <translation>Das Modell schreibt Fehlerberichte</translation>
    </message>
    <message>
        <source>Guidance: %1</source>
        <translation>Hinweise: %1</translation>
    </message>
    <message>
        <source>the team&apos;s guidance</source>
        <translation>die Hinweise des Teams</translation>
    </message>
    <message>
        <source>not among the suspects</source>
        <translation>nicht unter den Verdächtigen</translation>
    </message>
    <message>
        <source>There is no solved bug to try it on.</source>
        <translation>Es gibt keinen gelösten Fehler zum Erproben.</translation>
    </message>
    <message>
        <source>It was learned from every solved bug, so they cannot judge it.</source>
        <translation>Der Eintrag wurde aus allen gelösten Fehlern gelernt und lässt sich daher nicht an ihnen messen.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n solved bug(s) that it was not learned from: %1 better, %2 worse, %3 the same.</source>
        <translation>
            <numerusform>Bei %n gelösten Fehler, aus dem er nicht gelernt wurde: %1 besser, %2 schlechter, %3 gleich.</numerusform>
            <numerusform>Bei %n gelösten Fehlern, aus denen er nicht gelernt wurde: %1 besser, %2 schlechter, %3 gleich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaying %1</source>
        <translation>%1 wird nachgespielt</translation>
    </message>
    <message>
        <source>%1 often ranks high, but has not been at fault. Look first at the code around it.</source>
        <translation>%1 steht oft weit oben, war aber nie fehlerhaft. Prüfen Sie zuerst den umgebenden Code.</translation>
    </message>
    <message>
        <source>Level: %1. Evidence: %2.</source>
        <translation>Ebene: %1. Indizien: %2.</translation>
    </message>
    <message>
        <source>Of %1 bugs that can be found, the cut to 60 classes keeps %2, and the paper&apos;s rule would keep %3.</source>
        <translation>Von %1 auffindbaren Fehlern behält die Auswahl von 60 Klassen %2; die Regel der Publikation würde %3 behalten.</translation>
    </message>
    <message>
        <source>Model, mean for a bug: %1 + %2 tokens, %3. Median, summaries aside: %4 prompt tokens, %5 requests in sequence. Bugs with a failed request: %6.</source>
        <translation>Modell, Mittel pro Fehler: %1 + %2 Tokens, %3. Median ohne Kurzfassungen: %4 Prompt-Tokens, %5 Anfragen nacheinander. Fehler mit gescheiterter Anfrage: %6.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>Top-3</source>
        <translation>Top-3</translation>
    </message>
    <message>
        <source>Top-5</source>
        <translation>Top-5</translation>
    </message>
    <message>
        <source>Top-10</source>
        <translation>Top-10</translation>
    </message>
    <message>
        <source>MRR</source>
        <translation>MRR</translation>
    </message>
    <message>
        <source>EXAM</source>
        <translation>EXAM</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Umsonst</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Top-%1 confidence, said → true (trials): %2</source>
        <translation>Top-%1-Konfidenz, genannt → tatsächlich (Versuche): %2</translation>
    </message>
    <message>
        <source>%1: it cannot be opened (%2).</source>
        <translation>%1: Öffnen nicht möglich (%2).</translation>
    </message>
    <message>
        <source>%1: it is cut off, or not a run that `faultline-cli evaluate` saved.</source>
        <translation>%1: Die Datei ist abgeschnitten oder kein von `faultline-cli evaluate` gespeicherter Lauf.</translation>
    </message>
    <message>
        <source>The two runs have no bug in common at the same level and with the same evidence.</source>
        <translation>Die beiden Läufe haben keinen gemeinsamen Fehler auf derselben Ebene und mit denselben Indizien.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>p: paired permutation test, two-sided. d: Cohen&apos;s d of second minus first.</source>
        <translation>p: gepaarter Permutationstest, zweiseitig. d: Cohens d, zweiter minus erster Lauf.</translation>
    </message>
    <message>
        <source>%1: line %2 is not a JSON object with a new &quot;id&quot;, a &quot;project&quot; and a list of &quot;faults&quot;.</source>
        <translation>%1: Zeile %2 ist kein JSON-Objekt mit einer neuen &quot;id&quot;, einem &quot;project&quot; und einer Liste &quot;faults&quot;.</translation>
    </message>
    <message>
        <source>%1: it lists no bugs.</source>
        <translation>%1: Enthält keine Fehler.</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>%1 has no failing test, or no fault.</source>
        <translation>%1 hat keinen fehlgeschlagenen Test oder keine Fehlerstelle.</translation>
    </message>
    <message>
        <source>No solved bug or project is called %1.</source>
        <translation>Kein gelöster Fehler und kein Projekt heißt %1.</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>Stacktrace</translation>
    </message>
    <message>
        <source>p: paired permutation test against the engine alone, two-sided. d: Cohen&apos;s d.</source>
        <translation>p: gepaarter Permutationstest gegen die Engine allein, zweiseitig. d: Cohens d.</translation>
    </message>
    <message>
        <source>By the study&apos;s rule, features are a success: %1 of 5 formulas improve in four of five measures, with an effect of 0.2 or more.</source>
        <translation>Nach der Regel der Studie sind Merkmale ein Erfolg: %1 von 5 Formeln verbessern sich in vier von fünf Maßen, mit einer Effektstärke ab 0,2.</translation>
    </message>
    <message>
        <source>By the study&apos;s rule, features are no success: %1 of 5 formulas improve in four of five measures, with an effect of 0.2 or more.</source>
        <translation>Nach der Regel der Studie sind Merkmale kein Erfolg: %1 von 5 Formeln verbessern sich in vier von fünf Maßen, mit einer Effektstärke ab 0,2.</translation>
    </message>
    <message>
        <source>There is nothing to train on: no solved bug is left whose faulty method the evidence leads to.</source>
        <translation>Es gibt keine Trainingsdaten: Es bleibt kein gelöster Fehler, zu dessen fehlerhafter Methode die Indizien führen.</translation>
    </message>
    <message>
        <source>The next request could pass the spending cap of %1. Raise the cap to go on.</source>
        <translation>Die nächste Anfrage könnte das Limit von %1 überschreiten. Erhöhen Sie es, um fortzufahren.</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Tokens</translation>
    </message>
    <message>
        <source>The model refused to answer. Choose another model.</source>
        <translation>Das Modell hat die Antwort verweigert. Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off at its limit. Give it a larger context, or choose a model that thinks less.</source>
        <translation>Die Antwort des Modells wurde an ihrem Limit abgeschnitten. Geben Sie ihm einen größeren Kontext oder wählen Sie ein Modell, das weniger nachdenkt.</translation>
    </message>
    <message>
        <source>The model&apos;s reply holds nothing that fits the question.</source>
        <translation>Die Antwort des Modells enthält nichts, was zur Frage passt.</translation>
    </message>
    <message>
        <source>The model&apos;s reply is not the JSON that was asked for, or is cut off.</source>
        <translation>Die Antwort des Modells ist nicht das verlangte JSON oder ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Ask again, or choose a stronger model.</source>
        <translation>Fragen Sie erneut oder wählen Sie ein stärkeres Modell.</translation>
    </message>
    <message>
        <source>Correct or delete %1.</source>
        <translation>Korrigieren oder löschen Sie %1.</translation>
    </message>
    <message>
        <source>The model&apos;s context of %1 tokens is too small. Give it at least 4,096.</source>
        <translation>Der Kontext des Modells ist mit %1 Tokens zu klein. Geben Sie ihm mindestens 4.096.</translation>
    </message>
    <message>
        <source>This version of Faultline has no provider called &quot;%1&quot;.</source>
        <translation>Diese Version von Faultline kennt keinen Anbieter namens „%1“.</translation>
    </message>
    <message>
        <source>The endpoint must be an http or https address, such as http://127.0.0.1:8080.</source>
        <translation>Der Endpunkt muss eine http- oder https-Adresse sein, etwa http://127.0.0.1:8080.</translation>
    </message>
    <message>
        <source>The endpoint must not hold a password or a query. Give the key apart from it.</source>
        <translation>Der Endpunkt darf weder ein Passwort noch Query-Parameter enthalten. Geben Sie den Schlüssel getrennt an.</translation>
    </message>
    <message>
        <source>The key holds a space or another character that no key has. Copy it again.</source>
        <translation>Der Schlüssel enthält ein Leerzeichen oder ein anderes unzulässiges Zeichen. Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>%1 lists no model. Name one.</source>
        <translation>%1 nennt kein Modell. Geben Sie eines an.</translation>
    </message>
    <message>
        <source>Name one of the server&apos;s models: %1.</source>
        <translation>Geben Sie eines der Modelle des Servers an: %1.</translation>
    </message>
    <message>
        <source>%1 sent a web page, not a model&apos;s reply. Check the endpoint and the provider.</source>
        <translation>%1 hat eine Webseite statt einer Modellantwort gesendet. Prüfen Sie Endpunkt und Anbieter.</translation>
    </message>
    <message>
        <source>It asks for a wait of %1 s.</source>
        <translation>Der Server verlangt %1 s Wartezeit.</translation>
    </message>
    <message>
        <source>Waiting to try %1 again</source>
        <translation>Warten auf den nächsten Versuch bei %1</translation>
    </message>
    <message>
        <source>The clipboard holds no reply. Copy the assistant&apos;s whole answer, with its JSON.</source>
        <translation>Die Zwischenablage enthält keine Antwort. Kopieren Sie die ganze Antwort des Assistenten samt JSON.</translation>
    </message>
    <message>
        <source>Trimmed to fit: %1.</source>
        <translation>Passend gekürzt: %1.</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>%1 $</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n Anfrage</numerusform>
            <numerusform>%n Anfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 cached</source>
        <translation>%1, %2 aus dem Cache</translation>
    </message>
    <message>
        <source>about %1 + %2 tokens</source>
        <translation>etwa %1 + %2 Tokens</translation>
    </message>
    <message>
        <source>%1 + %2 tokens</source>
        <translation>%1 + %2 Tokens</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2). Start the server, or check its address.</source>
        <translation>%1 ist nicht erreichbar (%2). Starten Sie den Server oder prüfen Sie seine Adresse.</translation>
    </message>
    <message>
        <source>%1 gave no whole reply within %2 s. Allow more time, or choose a faster model.</source>
        <translation>%1 hat binnen %2 s keine vollständige Antwort geliefert. Erlauben Sie mehr Zeit oder wählen Sie ein schnelleres Modell.</translation>
    </message>
    <message>
        <source>%1 fell silent in the middle of a reply. Try again, or restart the server.</source>
        <translation>%1 ist mitten in einer Antwort verstummt. Versuchen Sie es erneut oder starten Sie den Server neu.</translation>
    </message>
    <message>
        <source>%1 sent more than %2 MB for one reply. Check that it is a model server.</source>
        <translation>%1 hat für eine Antwort mehr als %2 MB gesendet. Prüfen Sie, ob es ein Modellserver ist.</translation>
    </message>
    <message>
        <source>%1 broke off its reply. Try again, or look at the server&apos;s log.</source>
        <translation>%1 hat die Antwort abgebrochen. Versuchen Sie es erneut oder sehen Sie ins Protokoll des Servers.</translation>
    </message>
    <message>
        <source>Set a valid key in %1, or on the Models page.</source>
        <translation>Setzen Sie einen gültigen Schlüssel in %1 oder auf der Seite „Modelle“.</translation>
    </message>
    <message>
        <source>Set a valid key on the Models page.</source>
        <translation>Setzen Sie einen gültigen Schlüssel auf der Seite „Modelle“.</translation>
    </message>
    <message>
        <source>%1 reported an error</source>
        <translation>%1 meldete einen Fehler</translation>
    </message>
    <message>
        <source>%1 answered %2</source>
        <translation>%1 antwortete mit %2</translation>
    </message>
    <message>
        <source>The account has run out of credit: add some, or choose another model.</source>
        <translation>Das Guthaben des Kontos ist aufgebraucht: Laden Sie es auf oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Give the model a context of at least 4,096 tokens, and say its size.</source>
        <translation>Geben Sie dem Modell einen Kontext von mindestens 4.096 Tokens und tragen Sie dessen Größe ein.</translation>
    </message>
    <message>
        <source>Check the model&apos;s name and the endpoint.</source>
        <translation>Prüfen Sie den Modellnamen und den Endpunkt.</translation>
    </message>
    <message>
        <source>Try again later, or allow fewer requests at once.</source>
        <translation>Versuchen Sie es später erneut oder erlauben Sie weniger parallele Anfragen.</translation>
    </message>
    <message>
        <source>Check the provider and the model&apos;s name.</source>
        <translation>Prüfen Sie den Anbieter und den Modellnamen.</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 redirects to %2, which is not followed. If you trust that address, make it the endpoint.</source>
        <translation>%1 leitet auf %2 um; dem wird nicht gefolgt. Wenn Sie dieser Adresse vertrauen, tragen Sie sie als Endpunkt ein.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>too many values, or nested too deeply</source>
        <translation>zu viele Werte oder zu tief verschachtelt</translation>
    </message>
    <message>
        <source>it has a merge conflict. Resolve it in your editor.</source>
        <translation>Die Datei hat einen Merge-Konflikt. Lösen Sie ihn in Ihrem Editor.</translation>
    </message>
    <message>
        <source>it must start with front matter between two lines of ---.</source>
        <translation>Die Datei muss mit Front Matter zwischen zwei Zeilen aus --- beginnen.</translation>
    </message>
    <message>
        <source>its front matter is not valid YAML (%1).</source>
        <translation>Das Front Matter ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>%1 must hold keys and values.</source>
        <translation>%1 muss Schlüssel und Werte enthalten.</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 muss eine Liste sein.</translation>
    </message>
    <message>
        <source>%1: it is a link, which memory never follows.</source>
        <translation>%1: Das ist ein Link, und das Gedächtnis folgt Links nie.</translation>
    </message>
    <message>
        <source>Several entries&apos; ids hold &quot;%1&quot;.</source>
        <translation>Die IDs mehrerer Einträge enthalten „%1“.</translation>
    </message>
    <message>
        <source>There is no entry &quot;%1&quot;.</source>
        <translation>Es gibt keinen Eintrag „%1“.</translation>
    </message>
    <message>
        <source>%1: it is larger than the limit of %2 KB.</source>
        <translation>%1: Die Datei überschreitet das Limit von %2 KB.</translation>
    </message>
    <message>
        <source>Another Faultline is writing memory. Try again.</source>
        <translation>Ein anderes Faultline schreibt gerade ins Gedächtnis. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1: it has changed on disk, so nothing was saved. Look at it again.</source>
        <translation>%1: Die Datei wurde auf dem Datenträger geändert, daher wurde nichts gespeichert. Sehen Sie sie sich erneut an.</translation>
    </message>
    <message>
        <source>%1: it cannot be removed (%2).</source>
        <translation>%1: Entfernen nicht möglich (%2).</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 muss einer der Werte %2 sein.</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Proposed by %1</source>
        <translation>Vorgeschlagen von %1</translation>
    </message>
    <message>
        <source>Edited by %1</source>
        <translation>Bearbeitet von %1</translation>
    </message>
    <message>
        <source>Change proposed by %1</source>
        <translation>Änderung vorgeschlagen von %1</translation>
    </message>
    <message>
        <source>Change rejected by %1</source>
        <translation>Änderung abgelehnt von %1</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Freigegeben von %1</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>Abgelehnt von %1</translation>
    </message>
    <message>
        <source>Retired by %1</source>
        <translation>Stillgelegt von %1</translation>
    </message>
    <message>
        <source>the same error came out of %1</source>
        <translation>derselbe Fehler kam aus %1</translation>
    </message>
    <message>
        <source>its message was the same, numbers apart</source>
        <translation>die Meldung war bis auf Zahlen dieselbe</translation>
    </message>
    <message>
        <source>It says the same as %1.</source>
        <translation>Der Eintrag besagt dasselbe wie %1.</translation>
    </message>
    <message>
        <source>It names code that the project does not have: %1.</source>
        <translation>Der Eintrag nennt Code, den es im Projekt nicht gibt: %1.</translation>
    </message>
    <message>
        <source>The guidance for this step has outgrown its %1 tokens of a prompt, so a model may not see this entry. Shorten or retire some.</source>
        <translation>Die Hinweise für diesen Schritt übersteigen ihre %1 Tokens im Prompt, sodass ein Modell diesen Eintrag womöglich nicht sieht. Kürzen Sie einige oder legen Sie sie still.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>A summary needs its one-line form.</source>
        <translation>Eine Kurzfassung braucht ihre einzeilige Form.</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation>Kurzfassung von %1</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>der Name</translation>
    </message>
    <message>
        <source>Summary of the project</source>
        <translation>Kurzfassung des Projekts</translation>
    </message>
    <message>
        <source>the list of classes</source>
        <translation>die Klassenliste</translation>
    </message>
    <message>
        <source>the README</source>
        <translation>die README</translation>
    </message>
    <message>
        <source>Summarized %1 of %2</source>
        <translation>%1 von %2 zusammengefasst</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>integriert</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>%1; the source has changed since</source>
        <translation>%1; der Quelltext hat sich seitdem geändert</translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>XGBoost ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The ranker&apos;s model does not fit its list of signals.</source>
        <translation>Das Modell des Rankers passt nicht zu seiner Signalliste.</translation>
    </message>
    <message>
        <source>Counting which tests ran each line</source>
        <translation>Tests pro Zeile werden gezählt</translation>
    </message>
    <message>
        <source>Reading the failures</source>
        <translation>Fehlschläge werden gelesen</translation>
    </message>
    <message>
        <source>Its method: %1</source>
        <translation>Zur Methode: %1</translation>
    </message>
    <message>
        <source>It is in a file that the failing tests may run, but nothing singles it out</source>
        <translation>Liegt in einer Datei, die die fehlgeschlagenen Tests ausführen könnten, fällt aber durch nichts auf</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the limit of %1 MB.</source>
        <translation>Entpackt überschreitet die Datei das Limit von %1 MB.</translation>
    </message>
    <message>
        <source>it is not a ranker that `faultline-cli train` wrote.</source>
        <translation>Das ist kein von `faultline-cli train` geschriebener Ranker.</translation>
    </message>
    <message>
        <source>%1 of %2 failing tests</source>
        <translation>%1 von %2 fehlgeschlagenen Tests</translation>
    </message>
    <message>
        <source>no failing test</source>
        <translation>keinem fehlgeschlagenen Test</translation>
    </message>
    <message>
        <source>the failing test</source>
        <translation>dem fehlgeschlagenen Test</translation>
    </message>
    <message>
        <source>both failing tests</source>
        <translation>beiden fehlgeschlagenen Tests</translation>
    </message>
    <message>
        <source>all %1 failing tests</source>
        <translation>allen %1 fehlgeschlagenen Tests</translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>Lief in %1</translation>
    </message>
    <message>
        <source>The test calls it in the statement that fails</source>
        <translation>Wird vom Test in der fehlschlagenden Anweisung aufgerufen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>The %1 comes out of here</source>
        <translation>%1 kommt von hier</translation>
    </message>
    <message>
        <source>a temporary copy cannot be made (%1).</source>
        <translation>Eine temporäre Kopie lässt sich nicht anlegen (%1).</translation>
    </message>
    <message>
        <source>the database is cut off.</source>
        <translation>Die Datenbank ist abgeschnitten.</translation>
    </message>
    <message>
        <source>its schema has version %1, and only 7 is known. Export it with: %2</source>
        <translation>Das Schema hat Version %1, bekannt ist nur 7. Exportieren Sie die Daten mit: %2</translation>
    </message>
    <message>
        <source>it has no &quot;files&quot; object, which every report of coverage.py has.</source>
        <translation>Es fehlt das Objekt &quot;files&quot;, das jeder Bericht von coverage.py hat.</translation>
    </message>
    <message>
        <source>the JSON is cut off or broken (%1).</source>
        <translation>Das JSON ist abgeschnitten oder defekt (%1).</translation>
    </message>
    <message>
        <source>Go profile</source>
        <translation>Go-Profil</translation>
    </message>
    <message>
        <source>the block on line %1 is cut off or broken.</source>
        <translation>Der Block in Zeile %1 ist abgeschnitten oder defekt.</translation>
    </message>
    <message>
        <source>line %1 has no line number: the file is cut off, or was not recorded by line.</source>
        <translation>Zeile %1 hat keine Zeilennummer: Die Datei ist abgeschnitten oder wurde nicht zeilenweise aufgezeichnet.</translation>
    </message>
    <message>
        <source>it is cut off: line %1 does not end in + or -.</source>
        <translation>Die Datei ist abgeschnitten: Zeile %1 endet nicht auf + oder -.</translation>
    </message>
    <message>
        <source>line %1 holds something other than 0 and 1.</source>
        <translation>Zeile %1 enthält etwas anderes als 0 und 1.</translation>
    </message>
    <message>
        <source>line %1 has %2 columns, but the lines before it have %3.</source>
        <translation>Zeile %1 hat %2 Spalten, die Zeilen davor aber %3.</translation>
    </message>
    <message>
        <source>line %1 is cut off or has no PASS or FAIL.</source>
        <translation>Zeile %1 ist abgeschnitten oder enthält weder PASS noch FAIL.</translation>
    </message>
    <message>
        <source>%1: GZoltar&apos;s spectra and matrix files are both needed, in one folder. Import that folder.</source>
        <translation>%1: Die GZoltar-Dateien spectra und matrix werden beide benötigt, im selben Ordner. Importieren Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>%1: it lists %2 lines, but %3 has %4 columns. One is cut off or from another run.</source>
        <translation>%1: Nennt %2 Zeilen, aber %3 hat %4 Spalten. Eine der Dateien ist abgeschnitten oder stammt aus einem anderen Lauf.</translation>
    </message>
    <message>
        <source>%1: it lists %2 tests, but %3 has %4 rows. One is cut off or from another run.</source>
        <translation>%1: Nennt %2 Tests, aber %3 hat %4 Zeilen. Eine der Dateien ist abgeschnitten oder stammt aus einem anderen Lauf.</translation>
    </message>
    <message>
        <source>%1 is the same kind of GZoltar file. Keep each run in its own folder.</source>
        <translation>%1 ist eine GZoltar-Datei derselben Art. Legen Sie jeden Lauf in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>the DA record on line %1 is cut off, broken or outside a section.</source>
        <translation>Der DA-Datensatz in Zeile %1 ist abgeschnitten, defekt oder außerhalb eines Abschnitts.</translation>
    </message>
    <message>
        <source>it is cut off: the section for %1 has no end_of_record.</source>
        <translation>Die Datei ist abgeschnitten: Dem Abschnitt für %1 fehlt end_of_record.</translation>
    </message>
    <message>
        <source>it is cut off: it names no source file.</source>
        <translation>Die Datei ist abgeschnitten: Sie nennt keine Quelldatei.</translation>
    </message>
    <message>
        <source>a region of %1 is longer than the limit of %2 lines.</source>
        <translation>Ein Bereich von %1 überschreitet das Limit von %2 Zeilen.</translation>
    </message>
    <message>
        <source>it has totals but no lines. Export it without --summary-only.</source>
        <translation>Die Datei enthält Summen, aber keine Zeilen. Exportieren Sie sie ohne --summary-only.</translation>
    </message>
    <message>
        <source>Some reports hold no test cases, which is not the same as passing.</source>
        <translation>Einige Berichte enthalten keine Testfälle, was nicht dasselbe ist wie bestanden.</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder.</source>
        <translation>%1: Datei oder Ordner nicht gefunden.</translation>
    </message>
    <message>
        <source>%1: it holds no test or coverage report that Faultline reads.</source>
        <translation>%1: Enthält keinen Test- oder Abdeckungsbericht, den Faultline liest.</translation>
    </message>
    <message>
        <source>it is empty. Did the test run finish?</source>
        <translation>Die Datei ist leer. Wurde der Testlauf abgeschlossen?</translation>
    </message>
    <message>
        <source>the XML is cut off or broken before its first element.</source>
        <translation>Das XML ist vor dem ersten Element abgeschnitten oder defekt.</translation>
    </message>
    <message>
        <source>Some files were passed over, as their format is not known.</source>
        <translation>Einige Dateien wurden übergangen, da ihr Format unbekannt ist.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Joining tests and coverage</source>
        <translation>Tests und Abdeckung werden verknüpft</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>The reports disagree on whether some tests passed; the test report is believed.</source>
        <translation>Die Berichte widersprechen sich darin, ob einige Tests bestanden haben; es gilt der Testbericht.</translation>
    </message>
    <message>
        <source>Some names in the coverage fit several tests, so they were left out.</source>
        <translation>Einige Namen in der Abdeckung passen zu mehreren Tests und wurden daher ausgelassen.</translation>
    </message>
    <message>
        <source>Some coverage belongs to no test in the test report.</source>
        <translation>Ein Teil der Abdeckung gehört zu keinem Test im Testbericht.</translation>
    </message>
    <message>
        <source>Some failing tests have no coverage.</source>
        <translation>Einige fehlgeschlagene Tests haben keine Abdeckung.</translation>
    </message>
    <message>
        <source>Some passing tests have no coverage; they may have run no measured code.</source>
        <translation>Einige bestandene Tests haben keine Abdeckung; vielleicht haben sie keinen gemessenen Code ausgeführt.</translation>
    </message>
    <message>
        <source>The per-test coverage is damaged, and was not used: each line is credited to one test only, as by Python 3.14&apos;s default core (sysmon). Record it again with this set:</source>
        <translation>Die Abdeckung pro Test ist beschädigt und wurde nicht verwendet: Jede Zeile ist nur einem Test zugeordnet, wie beim Standardkern von Python 3.14 (sysmon). Zeichnen Sie sie mit dieser Einstellung neu auf:</translation>
    </message>
    <message>
        <source>The per-test coverage looks damaged: each line is credited to one test only, as by Python 3.14&apos;s default core (sysmon). Record it again with this set:</source>
        <translation>Die Abdeckung pro Test scheint beschädigt: Jede Zeile ist nur einem Test zugeordnet, wie beim Standardkern von Python 3.14 (sysmon). Zeichnen Sie sie mit dieser Einstellung neu auf:</translation>
    </message>
    <message>
        <source>The run failed outside any test case.</source>
        <translation>Der Lauf ist außerhalb eines Testfalls fehlgeschlagen.</translation>
    </message>
    <message>
        <source>stack trace or log</source>
        <translation>Stacktrace oder Protokoll</translation>
    </message>
    <message>
        <source>Logs are not used when there is a test report.</source>
        <translation>Protokolle werden nicht verwendet, wenn ein Testbericht vorliegt.</translation>
    </message>
    <message>
        <source>It gave no message of its own.</source>
        <translation>Es gab keine eigene Meldung.</translation>
    </message>
    <message>
        <source>the event on line %1 is cut off or broken.</source>
        <translation>Das Ereignis in Zeile %1 ist abgeschnitten oder defekt.</translation>
    </message>
    <message>
        <source>CTest could not find the programs of some tests, which count as skipped.</source>
        <translation>CTest hat die Programme einiger Tests nicht gefunden; sie zählen als übersprungen.</translation>
    </message>
    <message>
        <source>The reports of some shards are missing.</source>
        <translation>Die Berichte einiger Shards fehlen.</translation>
    </message>
    <message>
        <source>The report has no plan, so it may be cut off.</source>
        <translation>Der Bericht enthält keinen Plan und ist daher womöglich abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 tests were planned, and %2 reported.</source>
        <translation>%1 Tests waren geplant, %2 wurden gemeldet.</translation>
    </message>
    <message>
        <source>it declares the encoding %1, which is not known.</source>
        <translation>Die Datei deklariert die unbekannte Kodierung %1.</translation>
    </message>
    <message>
        <source>it is cut off at line %1. Did the test run finish?</source>
        <translation>Die Datei ist bei Zeile %1 abgeschnitten. Wurde der Testlauf abgeschlossen?</translation>
    </message>
    <message>
        <source>the XML is broken at line %1: %2</source>
        <translation>Das XML ist in Zeile %1 defekt: %2</translation>
    </message>
    <message>
        <source>Git finds no commit &quot;%1&quot; in %2.</source>
        <translation>Git findet in %2 keinen Commit „%1“.</translation>
    </message>
    <message>
        <source>Looking for recent changes</source>
        <translation>Letzte Änderungen werden gesucht</translation>
    </message>
    <message>
        <source>Some covered files are not in the project&apos;s folder.</source>
        <translation>Einige abgedeckte Dateien liegen nicht im Projektordner.</translation>
    </message>
    <message>
        <source>%1: it changes none of the project&apos;s source, tests apart.</source>
        <translation>%1: Ändert außer Tests nichts am Quelltext des Projekts.</translation>
    </message>
    <message>
        <source>%1: it does not fit %2, either forwards or backwards.</source>
        <translation>%1: Passt weder vorwärts noch rückwärts zu %2.</translation>
    </message>
    <message>
        <source>The working tree</source>
        <translation>Das Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>%1 is not a folder of the project.</source>
        <translation>%1 ist kein Ordner des Projekts.</translation>
    </message>
    <message>
        <source>%1 is not in the project&apos;s folder.</source>
        <translation>%1 liegt nicht im Projektordner.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2).</source>
        <translation>%1 ist nicht lesbar (%2).</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 überschreitet das Limit von %2 MB.</translation>
    </message>
    <message numerus="yes">
        <source>Indexing %n source file(s)</source>
        <translation>
            <numerusform>%n Quelldatei wird indiziert</numerusform>
            <numerusform>%n Quelldateien werden indiziert</numerusform>
        </translation>
    </message>
    <message>
        <source>You kept it in condensation</source>
        <translation>Von Ihnen in der Eingrenzung behalten</translation>
    </message>
    <message>
        <source>You dropped it in condensation</source>
        <translation>Von Ihnen in der Eingrenzung abgewählt</translation>
    </message>
    <message>
        <source>You dropped its class in condensation</source>
        <translation>Die Klasse wurde von Ihnen in der Eingrenzung abgewählt</translation>
    </message>
    <message>
        <source>You ruled it out</source>
        <translation>Von Ihnen ausgeschlossen</translation>
    </message>
    <message>
        <source>Open the entry</source>
        <translation>Eintrag öffnen</translation>
    </message>
    <message>
        <source>Raised by memory entry %1: “%2”</source>
        <translation>Hochgestuft durch Gedächtniseintrag %1: „%2“</translation>
    </message>
    <message>
        <source>Lowered by memory entry %1: “%2”</source>
        <translation>Herabgestuft durch Gedächtniseintrag %1: „%2“</translation>
    </message>
    <message>
        <source>Test plumbing, by memory entry %1: “%2”</source>
        <translation>Testgerüst laut Gedächtniseintrag %1: „%2“</translation>
    </message>
    <message>
        <source>Kept or dropped by the count in memory entry %1: “%2”</source>
        <translation>Behalten oder entfallen wegen der Anzahl in Gedächtniseintrag %1: „%2“</translation>
    </message>
    <message>
        <source>what the model had read</source>
        <translation>was das Modell gelesen hatte</translation>
    </message>
    <message>
        <source>Answers %1</source>
        <translation>Antwortet mit %1</translation>
    </message>
    <message>
        <source>Lists the methods of %1</source>
        <translation>Listet die Methoden von %1 auf</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Liest %1</translation>
    </message>
    <message>
        <source>Reads the comments of %1</source>
        <translation>Liest die Kommentare von %1</translation>
    </message>
    <message>
        <source>Lists the classes</source>
        <translation>Listet die Klassen auf</translation>
    </message>
    <message>
        <source>Makes a call that does not exist, for %1</source>
        <translation>Versucht einen Aufruf, den es nicht gibt, für %1</translation>
    </message>
    <message>
        <source>The model is searching the code: step %1 of at most %2</source>
        <translation>Das Modell durchsucht den Code: Schritt %1 von höchstens %2</translation>
    </message>
    <message>
        <source>Run %1, step %2</source>
        <translation>Lauf %1, Schritt %2</translation>
    </message>
    <message>
        <source>the leading suspects</source>
        <translation>die Hauptverdächtigen</translation>
    </message>
    <message>
        <source>Run %1, which gave no answer</source>
        <translation>Lauf %1, ohne Antwort</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>The vote is tied, so the built-in ranking decides between its leaders.</source>
        <translation>Bei der Abstimmung herrscht Gleichstand; zwischen den Führenden entscheidet daher die integrierte Rangliste.</translation>
    </message>
    <message>
        <source>the test&apos;s code</source>
        <translation>der Testcode</translation>
    </message>
    <message>
        <source>the test&apos;s helpers</source>
        <translation>die Hilfsfunktionen des Tests</translation>
    </message>
    <message>
        <source>the project&apos;s summary</source>
        <translation>die Kurzfassung des Projekts</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>die Analyse</translation>
    </message>
    <message>
        <source>the failure&apos;s text</source>
        <translation>der Text des Fehlschlags</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Dropped what the model named but is not among the suspects: %1.</source>
        <translation>Verworfen, da vom Modell genannt, aber nicht unter den Verdächtigen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The model is choosing among %n class(es)</source>
        <translation>
            <numerusform>Das Modell wählt aus %n Klasse</numerusform>
            <numerusform>Das Modell wählt aus %n Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model is reading %n class(es)</source>
        <translation>
            <numerusform>Das Modell liest %n Klasse</numerusform>
            <numerusform>Das Modell liest %n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is ranking the suspects</source>
        <translation>Das Modell ordnet die Verdächtigen</translation>
    </message>
    <message>
        <source>the built-in suspects</source>
        <translation>die Verdächtigen der integrierten Engine</translation>
    </message>
    <message>
        <source>The model is reviewing the failure</source>
        <translation>Das Modell analysiert den Fehlschlag</translation>
    </message>
    <message>
        <source>%1, the only choice</source>
        <translation>%1, die einzige Wahl</translation>
    </message>
    <message>
        <source>Unsure among the first %1, so the choice widens</source>
        <translation>Unsicher unter den ersten %1, daher wird die Auswahl erweitert</translation>
    </message>
    <message>
        <source>%1, %2 sure</source>
        <translation>%1, zu %2 sicher</translation>
    </message>
    <message>
        <source>%1, next in the ranking</source>
        <translation>%1, als Nächstes in der Rangliste</translation>
    </message>
    <message>
        <source>%1: going back</source>
        <translation>%1: zurück</translation>
    </message>
    <message>
        <source>The search stops at its limit of %1 requests</source>
        <translation>Die Suche endet an ihrem Limit von %1 Anfragen</translation>
    </message>
    <message>
        <source>Choosing a file</source>
        <translation>Wahl einer Datei</translation>
    </message>
    <message>
        <source>Choosing a class</source>
        <translation>Wahl einer Klasse</translation>
    </message>
    <message>
        <source>Choosing a method</source>
        <translation>Wahl einer Methode</translation>
    </message>
    <message>
        <source>Choosing a line</source>
        <translation>Wahl einer Zeile</translation>
    </message>
    <message>
        <source>the choices</source>
        <translation>die Auswahl</translation>
    </message>
    <message>
        <source>Recording execution features</source>
        <translation>Ausführungsmerkmale werden erfasst</translation>
    </message>
    <message>
        <source>No failing test could be recorded. It may pass by itself, or load an installed copy of the code.</source>
        <translation>Kein fehlgeschlagener Test ließ sich aufzeichnen. Vielleicht besteht er allein oder lädt eine installierte Kopie des Codes.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>the statements</source>
        <translation>die Anweisungen</translation>
    </message>
    <message>
        <source>View: code semantics</source>
        <translation>Sicht: Code-Semantik</translation>
    </message>
    <message>
        <source>View: fault type</source>
        <translation>Sicht: Fehlerart</translation>
    </message>
    <message>
        <source>View: root cause</source>
        <translation>Sicht: Grundursache</translation>
    </message>
    <message>
        <source>View: repair intent</source>
        <translation>Sicht: Reparaturabsicht</translation>
    </message>
    <message>
        <source>The model is scoring the statements</source>
        <translation>Das Modell bewertet die Anweisungen</translation>
    </message>
    <message>
        <source>The model is comparing statements: %1 of at most %2 requests made</source>
        <translation>Das Modell vergleicht Anweisungen: %1 von höchstens %2 Anfragen gestellt</translation>
    </message>
    <message>
        <source>Mutants: %1 of %2 tried</source>
        <translation>Mutanten: %1 von %2 erprobt</translation>
    </message>
    <message>
        <source>Checking a mutant that may mend the bug</source>
        <translation>Ein Mutant, der den Fehler beheben könnte, wird geprüft</translation>
    </message>
    <message>
        <source>Mutants: %1 tried, of which %2 did not build and %3 hung.</source>
        <translation>Mutanten: %1 erprobt, davon %2 nicht kompilierbar und %3 hängen geblieben.</translation>
    </message>
    <message>
        <source>The time budget ran out before the other %1.</source>
        <translation>Für die übrigen %1 reichte das Zeitbudget nicht.</translation>
    </message>
    <message>
        <source>%1 is None</source>
        <translation>%1 ist None</translation>
    </message>
    <message>
        <source>%1 is not None</source>
        <translation>%1 ist nicht None</translation>
    </message>
    <message>
        <source>%1 is true</source>
        <translation>%1 ist wahr</translation>
    </message>
    <message>
        <source>%1 is false</source>
        <translation>%1 ist falsch</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 ist negativ</translation>
    </message>
    <message>
        <source>%1 is 0</source>
        <translation>%1 ist 0</translation>
    </message>
    <message>
        <source>%1 is positive</source>
        <translation>%1 ist positiv</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 has length 1</source>
        <translation>%1 hat die Länge 1</translation>
    </message>
    <message>
        <source>%1 is longer than 1</source>
        <translation>%1 ist länger als 1</translation>
    </message>
    <message>
        <source>%1 holds characters outside ASCII</source>
        <translation>%1 enthält Nicht-ASCII-Zeichen</translation>
    </message>
    <message>
        <source>%1 holds digits</source>
        <translation>%1 enthält Ziffern</translation>
    </message>
    <message>
        <source>%1 holds white space</source>
        <translation>%1 enthält Leerraum</translation>
    </message>
    <message>
        <source>%1 holds symbols</source>
        <translation>%1 enthält Sonderzeichen</translation>
    </message>
    <message>
        <source>%1 holds capitals</source>
        <translation>%1 enthält Großbuchstaben</translation>
    </message>
    <message>
        <source>This line runs</source>
        <translation>Diese Zeile läuft</translation>
    </message>
    <message>
        <source>%1 ends in an exception</source>
        <translation>%1 endet mit einer Ausnahme</translation>
    </message>
    <message>
        <source>%1 is called</source>
        <translation>%1 wird aufgerufen</translation>
    </message>
    <message>
        <source>%1 comes from line %2</source>
        <translation>%1 stammt aus Zeile %2</translation>
    </message>
    <message>
        <source>The branch to line %1 is taken</source>
        <translation>Der Zweig zu Zeile %1 wird genommen</translation>
    </message>
    <message>
        <source>Branch %1 of this line is taken</source>
        <translation>Zweig %1 dieser Zeile wird genommen</translation>
    </message>
    <message>
        <source>The loop is skipped</source>
        <translation>Die Schleife wird übersprungen</translation>
    </message>
    <message>
        <source>The loop runs once</source>
        <translation>Die Schleife läuft einmal</translation>
    </message>
    <message>
        <source>The loop runs more than once</source>
        <translation>Die Schleife läuft mehrmals</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>none of %1 passing</source>
        <translation>keinem von %1 bestandenen</translation>
    </message>
    <message>
        <source>%1 of %2 passing</source>
        <translation>%1 von %2 bestandenen</translation>
    </message>
    <message>
        <source>semantics</source>
        <translation>Semantik</translation>
    </message>
    <message>
        <source>fault type</source>
        <translation>Fehlerart</translation>
    </message>
    <message>
        <source>root cause</source>
        <translation>Grundursache</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>The model&apos;s scores out of 10: %1</source>
        <translation>Punkte des Modells (von 10): %1</translation>
    </message>
    <message>
        <source>The model could not decide between this line and %1</source>
        <translation>Das Modell konnte sich nicht zwischen dieser Zeile und %1 entscheiden</translation>
    </message>
    <message>
        <source>The model suspects this line more than %1</source>
        <translation>Das Modell verdächtigt diese Zeile stärker als %1</translation>
    </message>
    <message>
        <source>The model suspects %1 more than this line</source>
        <translation>Das Modell verdächtigt %1 stärker als diese Zeile</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>Das Löschen von %1</translation>
    </message>
    <message>
        <source>Changing %1 to %2</source>
        <translation>Das Ändern von %1 in %2</translation>
    </message>
    <message>
        <source>%1 mends %2</source>
        <translation>%1 behebt den Fehlschlag in %2</translation>
    </message>
    <message>
        <source>%1 alters the failure of %2</source>
        <translation>%1 verändert den Fehlschlag in %2</translation>
    </message>
    <message>
        <source>%1, and breaks %2</source>
        <translation>%1 und führt in %2 zum Fehlschlag</translation>
    </message>
    <message>
        <source>%1 in %2 and in %3</source>
        <translation>%1 – in %2 und in %3</translation>
    </message>
    <message numerus="yes">
        <source>The failing tests take no notice of %n mutant(s) of this line</source>
        <translation>
            <numerusform>Die fehlgeschlagenen Tests reagieren nicht auf %n Mutanten dieser Zeile</numerusform>
            <numerusform>Die fehlgeschlagenen Tests reagieren nicht auf %n Mutanten dieser Zeile</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (Metallaxis %2, MUSE %3)</source>
        <translation>%1 (Metallaxis %2, MUSE %3)</translation>
    </message>
    <message>
        <source>%1 fails an assertion.</source>
        <translation>%1 scheitert an einer Assertion.</translation>
    </message>
    <message>
        <source>%1 crashes.</source>
        <translation>%1 stürzt ab.</translation>
    </message>
    <message>
        <source>%1 runs out of time.</source>
        <translation>%1 überschreitet das Zeitlimit.</translation>
    </message>
    <message>
        <source>%1 fails.</source>
        <translation>%1 schlägt fehl.</translation>
    </message>
    <message>
        <source>The root cause is %1.</source>
        <translation>Die Grundursache ist %1.</translation>
    </message>
    <message>
        <source>It comes out of %1, line %2.</source>
        <translation>Der Ursprung liegt in %1, Zeile %2.</translation>
    </message>
    <message>
        <source>This resembles the solved bug “%1”: %2. Its fault was in %3.</source>
        <translation>Das ähnelt dem gelösten Fehler „%1“: %2. Er lag in %3.</translation>
    </message>
    <message>
        <source>Assertion</source>
        <translation>Assertion</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>Expected %1, but got %2</source>
        <translation>%1 erwartet, aber %2 erhalten</translation>
    </message>
    <message>
        <source>The model (%1): %2</source>
        <translation>Das Modell (%1): %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more test(s) failed.</source>
        <translation>
            <numerusform>%n weiterer Test ist fehlgeschlagen.</numerusform>
            <numerusform>%n weitere Tests sind fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only test code is on the stack, so the faulty code had already returned.</source>
        <translation>Auf dem Stack liegt nur Testcode; der fehlerhafte Code war also schon zurückgekehrt.</translation>
    </message>
    <message>
        <source>Ranked lower because no test ran it</source>
        <translation>Herabgestuft, da von keinem Test ausgeführt</translation>
    </message>
    <message>
        <source>Raised because it has changes that are not committed</source>
        <translation>Hochgestuft wegen nicht committeter Änderungen</translation>
    </message>
    <message>
        <source>Raised because it has changed since %1</source>
        <translation>Hochgestuft, da seit %1 geändert</translation>
    </message>
    <message>
        <source>You named it in the review</source>
        <translation>Von Ihnen in der Analyse genannt</translation>
    </message>
    <message>
        <source>You named %1 in the review</source>
        <translation>Sie haben %1 in der Analyse genannt</translation>
    </message>
    <message>
        <source>Ranked lower because it is test code</source>
        <translation>Herabgestuft, da Testcode</translation>
    </message>
    <message>
        <source>the database cannot be used (%1).</source>
        <translation>Die Datenbank ist nicht nutzbar (%1).</translation>
    </message>
    <message>
        <source>the archive is cut off or damaged (%1).</source>
        <translation>Das Archiv ist abgeschnitten oder beschädigt (%1).</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1.</source>
        <translation>Archive sind tiefer verschachtelt als das Limit von %1.</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 GB.</source>
        <translation>Entpackt überschreitet das Archiv das Limit von %1 GB.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>it cannot be read (%1).</source>
        <translation>Lesen nicht möglich (%1).</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB for this format.</source>
        <translation>Die Datei überschreitet das Limit von %1 MB für dieses Format.</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of %2 MB.</source>
        <translation>Zeile %1 überschreitet das Limit von %2 MB.</translation>
    </message>
    <message>
        <source>The command has an open quote, or something that only a shell understands: %1</source>
        <translation>Der Befehl enthält ein offenes Anführungszeichen oder etwas, das nur eine Shell versteht: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>The language changes when Faultline starts again. Your investigation is saved.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Faultline. Ihre Untersuchung ist gespeichert.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>S&amp;ystem Colours</source>
        <translation>System&amp;farben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>He&amp;ll</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Save as an Exercise</source>
        <translation>Als Übung speichern</translation>
    </message>
    <message>
        <source>The &amp;task, shown when the file is opened</source>
        <translation>Die A&amp;ufgabe, beim Öffnen der Datei angezeigt</translation>
    </message>
    <message>
        <source>The &amp;answer, hidden until it is revealed</source>
        <translation>Die &amp;Antwort, bis zum Aufdecken verborgen</translation>
    </message>
    <message>
        <source>The fault is at the selected line, %1</source>
        <translation>Der Fehler liegt in der ausgewählten Zeile, %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Reports read</source>
        <translation>Gelesene Berichte</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>Projekt: %1</translation>
    </message>
    <message>
        <source>What Was Read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>relative paths</source>
        <translation>relative Pfade</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Empty for all relative paths</source>
        <translation>Leer für alle relativen Pfade</translation>
    </message>
    <message>
        <source>Folder in the Project</source>
        <translation>Ordner im Projekt</translation>
    </message>
    <message>
        <source>In the &amp;reports</source>
        <translation>In den &amp;Berichten</translation>
    </message>
    <message>
        <source>In the &amp;project</source>
        <translation>Im &amp;Projekt</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Map and Import Again</source>
        <translation>Zuordnen und neu importieren</translation>
    </message>
    <message>
        <source>Say where a folder of the machine that ran the tests is in this project.</source>
        <translation>Geben Sie an, wo ein Ordner des Rechners, auf dem die Tests liefen, in diesem Projekt liegt.</translation>
    </message>
    <message>
        <source>These paths could not be matched to one file: %1. Say where their folder is in this project.</source>
        <translation>Diese Pfade ließen sich keiner eindeutigen Datei zuordnen: %1. Geben Sie an, wo ihr Ordner in diesem Projekt liegt.</translation>
    </message>
    <message>
        <source>Map a Folder</source>
        <translation>Ordner zuordnen</translation>
    </message>
    <message>
        <source>%1: it cannot be written.</source>
        <translation>%1: Schreiben nicht möglich.</translation>
    </message>
    <message>
        <source>Shows where the bug behind failing tests probably is.</source>
        <translation>Zeigt, wo der Fehler hinter fehlgeschlagenen Tests wahrscheinlich liegt.</translation>
    </message>
    <message>
        <source>Save a picture of the window once the ranking shows, and exit.</source>
        <translation>Ein Bild des Fensters speichern, sobald die Rangliste erscheint, und beenden.</translation>
    </message>
    <message>
        <source>The project&apos;s folder.</source>
        <translation>Der Projektordner.</translation>
    </message>
    <message>
        <source>[PROJECT]</source>
        <translation>[PROJEKT]</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Use faultline-cli, or --screenshot.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe. Verwenden Sie faultline-cli oder --screenshot.</translation>
    </message>
    <message>
        <source>What this project has taught Faultline</source>
        <translation>Was Faultline aus diesem Projekt gelernt hat</translation>
    </message>
    <message numerus="yes">
        <source>Choose “Learn” to have entries proposed from the %n solved bug(s), or write one yourself.</source>
        <translation>
            <numerusform>Wählen Sie „Lernen“, um aus dem gelösten Fehler Einträge vorschlagen zu lassen, oder schreiben Sie selbst einen.</numerusform>
            <numerusform>Wählen Sie „Lernen“, um aus den %n gelösten Fehlern Einträge vorschlagen zu lassen, oder schreiben Sie selbst einen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Entries are Markdown files in the project&apos;s .faultline folder. Commit them to share them.</source>
        <translation>Einträge sind Markdown-Dateien im Projektordner .faultline. Committen Sie sie, um sie zu teilen.</translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) chosen</source>
        <translation>
            <numerusform>%n Eintrag gewählt</numerusform>
            <numerusform>%n Einträge gewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>A change awaits review. The old version stays in force until it is approved.</source>
        <translation>Eine Änderung wartet auf Prüfung. Bis zur Freigabe bleibt die alte Version in Kraft.</translation>
    </message>
    <message>
        <source>Proposed. It has no effect until it is approved.</source>
        <translation>Vorgeschlagen. Wirkt erst nach der Freigabe.</translation>
    </message>
    <message>
        <source>Approved, and in force.</source>
        <translation>Freigegeben und in Kraft.</translation>
    </message>
    <message>
        <source>Rejected. It has no effect, and will not be proposed again.</source>
        <translation>Abgelehnt. Hat keine Wirkung und wird nicht erneut vorgeschlagen.</translation>
    </message>
    <message>
        <source>Retired. It has no effect.</source>
        <translation>Stillgelegt. Hat keine Wirkung.</translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation>Schritt: %1</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Found by the built-in learner.</source>
        <translation>Durch integriertes Lernen gefunden.</translation>
    </message>
    <message>
        <source>Written by the model %1.</source>
        <translation>Vom Modell %1 geschrieben.</translation>
    </message>
    <message>
        <source>Written by %1.</source>
        <translation>Geschrieben von %1.</translation>
    </message>
    <message>
        <source>Written by hand.</source>
        <translation>Von Hand geschrieben.</translation>
    </message>
    <message>
        <source>For the step “%1”</source>
        <translation>Für den Schritt „%1“</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>It replaced: %1</source>
        <translation>Ersetzte: %1</translation>
    </message>
    <message>
        <source>It has stopped. Start takes it up from here.</source>
        <translation>Angehalten. „Start“ macht hier weiter.</translation>
    </message>
    <message>
        <source>shared in .faultline/solved</source>
        <translation>in .faultline/solved geteilt</translation>
    </message>
    <message>
        <source>only on this computer</source>
        <translation>nur auf diesem Rechner</translation>
    </message>
    <message>
        <source>The fault</source>
        <translation>Der Fehler</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>Die Korrektur</translation>
    </message>
    <message>
        <source>The failure</source>
        <translation>Der Fehlschlag</translation>
    </message>
    <message>
        <source>Import past bugs</source>
        <translation>Frühere Fehler importieren</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Note on This Line</source>
        <translation>&amp;Notiz zu dieser Zeile</translation>
    </message>
    <message>
        <source>&amp;Next Suspect</source>
        <translation>&amp;Nächster Verdächtiger</translation>
    </message>
    <message>
        <source>&amp;Previous Suspect</source>
        <translation>V&amp;orheriger Verdächtiger</translation>
    </message>
    <message>
        <source>Callers &amp;and Callees</source>
        <translation>&amp;Aufrufer und Aufrufe</translation>
    </message>
    <message>
        <source>Pinpoin&amp;t</source>
        <translation>Zeilensu&amp;che</translation>
    </message>
    <message>
        <source>File or &amp;Symbol…</source>
        <translation>Datei oder &amp;Symbol…</translation>
    </message>
    <message>
        <source>Fi&amp;lter or Find</source>
        <translation>&amp;Filtern oder suchen</translation>
    </message>
    <message>
        <source>F&amp;ind in the Source</source>
        <translation>Im &amp;Quelltext suchen</translation>
    </message>
    <message>
        <source>&amp;Commands…</source>
        <translation>&amp;Befehle…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Open in the &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>C&amp;hoose the Editor…</source>
        <translation>Editor &amp;wählen…</translation>
    </message>
    <message>
        <source>Send Code to a Remote Model?</source>
        <translation>Code an ein externes Modell senden?</translation>
    </message>
    <message>
        <source>Parts of this project would go to %1</source>
        <translation>Teile dieses Projekts würden an %1 gehen</translation>
    </message>
    <message>
        <source>This connection is not encrypted.</source>
        <translation>Diese Verbindung ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>A request, as it would be sent</source>
        <translation>Eine Anfrage, wie sie gesendet würde</translation>
    </message>
    <message>
        <source>Do &amp;Not Send</source>
        <translation>&amp;Nicht senden</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>&amp;Senden</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Lokales Modell</translation>
    </message>
    <message>
        <source>OpenAI-compatible server</source>
        <translation>OpenAI-kompatibler Server</translation>
    </message>
    <message>
        <source>Chat assistant</source>
        <translation>Chat-Assistent</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>The command that opens your editor, with %f for the file and %l for the line:</source>
        <translation>Der Befehl, der Ihren Editor öffnet, mit %f für die Datei und %l für die Zeile:</translation>
    </message>
    <message>
        <source>%1 could not be started. Change the command with Go &gt; Choose the Editor.</source>
        <translation>%1 ließ sich nicht starten. Ändern Sie den Befehl unter Gehe zu &gt; Editor wählen.</translation>
    </message>
    <message>
        <source>Go to File or Symbol</source>
        <translation>Gehe zu Datei oder Symbol</translation>
    </message>
    <message>
        <source>Part of a name, and :line if you like</source>
        <translation>Teil eines Namens, auf Wunsch mit :Zeile</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Part of a command&apos;s name</source>
        <translation>Teil eines Befehlsnamens</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>eingefügter Text</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>failing tests that ran the line</source>
        <translation>fehlgeschlagene Tests mit dieser Zeile</translation>
    </message>
    <message>
        <source>passing tests that ran the line</source>
        <translation>bestandene Tests mit dieser Zeile</translation>
    </message>
    <message>
        <source>failing tests that did not</source>
        <translation>fehlgeschlagene Tests ohne diese Zeile</translation>
    </message>
    <message>
        <source>passing tests that did not</source>
        <translation>bestandene Tests ohne diese Zeile</translation>
    </message>
    <message>
        <source>A bare formula ranks everything at once. Choose the built-in engine to condense.</source>
        <translation>Eine reine Formel ordnet alles auf einmal. Wählen Sie zum Eingrenzen die integrierte Engine.</translation>
    </message>
    <message>
        <source>This stage has not run yet.</source>
        <translation>Diese Phase ist noch nicht gelaufen.</translation>
    </message>
    <message>
        <source>The model&apos;s hypothesis</source>
        <translation>Hypothese des Modells</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>To check: %1</source>
        <translation>Zur Prüfung: %1</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>Warten auf das Modell…</translation>
    </message>
    <message>
        <source>%1: the model is reading the prompt…</source>
        <translation>%1: Das Modell liest den Prompt…</translation>
    </message>
    <message>
        <source>Changes that make the tests pass</source>
        <translation>Änderungen, mit denen die Tests bestehen</translation>
    </message>
    <message>
        <source>Changes that mend a failing test</source>
        <translation>Änderungen, die einen Fehlschlag beheben</translation>
    </message>
    <message>
        <source>Passing tests do not prove a change right. Read it before you apply it.</source>
        <translation>Bestandene Tests beweisen nicht, dass eine Änderung richtig ist. Lesen Sie sie, bevor Sie sie anwenden.</translation>
    </message>
    <message>
        <source>What sets the failing tests apart</source>
        <translation>Was die fehlgeschlagenen Tests unterscheidet</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>Grundursache</translation>
    </message>
    <message>
        <source>Frames in the project</source>
        <translation>Frames im Projekt</translation>
    </message>
    <message>
        <source>The report gives none.</source>
        <translation>Der Bericht nennt keine.</translation>
    </message>
    <message>
        <source>It was not found in the project.</source>
        <translation>Im Projekt nicht gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s)</source>
        <translation>
            <numerusform>%n Fehlschlag</numerusform>
            <numerusform>%n Fehlschläge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, bearbeitet</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n Klasse</numerusform>
            <numerusform>%n Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n method(s)</source>
        <translation>
            <numerusform>%n Methode</numerusform>
            <numerusform>%n Methoden</numerusform>
        </translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Waiting for your reply</source>
        <translation>Wartet auf Ihre Antwort</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Skipped: formula only</source>
        <translation>Entfällt: nur Formel</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Nothing to ask</source>
        <translation>Nichts zu fragen</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>aus dem Cache</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>beantwortet</translation>
    </message>
    <message>
        <source>waiting for you</source>
        <translation>wartet auf Sie</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>How a Spectrum Finds a Bug</source>
        <translation>Wie ein Spektrum einen Fehler findet</translation>
    </message>
    <message>
        <source>Two of this library&apos;s tests fail. Each column is a test, each row a line of code, and a dot says that the test ran the line. This table is called a spectrum.</source>
        <translation>Zwei Tests dieser Bibliothek schlagen fehl. Jede Spalte ist ein Test, jede Reihe eine Codezeile, und ein Punkt bedeutet, dass der Test die Zeile ausgeführt hat. Diese Tabelle heißt Spektrum.</translation>
    </message>
    <message>
        <source>Four counts sum up a line: the failing (ef) and passing (ep) tests that ran it, and the failing (nf) and passing (np) tests that did not. Both failing tests ran line 16. Why does it not score 1?</source>
        <translation>Vier Zählwerte beschreiben eine Zeile: die fehlgeschlagenen (ef) und bestandenen (ep) Tests, die sie ausgeführt haben, und die fehlgeschlagenen (nf) und bestandenen (np), die das nicht taten. Beide fehlgeschlagenen Tests haben Zeile 16 ausgeführt. Warum ist ihr Score nicht 1?</translation>
    </message>
    <message>
        <source>Many passing tests ran it too. A formula rewards a line for the failing tests that ran it, and doubts it for every passing one.</source>
        <translation>Auch viele bestandene Tests haben sie ausgeführt. Eine Formel belastet eine Zeile mit jedem fehlgeschlagenen Test, der sie ausführt, und entlastet sie mit jedem bestandenen.</translation>
    </message>
    <message>
        <source>Choose a few lines and watch the formula on the right. Then try another formula. What must be true of a line for it to score 0?</source>
        <translation>Wählen Sie einige Zeilen und beobachten Sie die Formel rechts. Probieren Sie dann eine andere Formel. Was muss für eine Zeile gelten, damit ihr Score 0 ist?</translation>
    </message>
    <message>
        <source>No failing test ran it, as with line 17. Code that did not run cannot have caused the failure.</source>
        <translation>Kein fehlgeschlagener Test hat sie ausgeführt, wie bei Zeile 17. Code, der nicht lief, kann den Fehlschlag nicht verursacht haben.</translation>
    </message>
    <message>
        <source>Line 21 subtracts GRACE_DAYS where it should subtract FIRST_WEEK_DAYS. The spectrum led you to two lines; reading them did the rest.</source>
        <translation>Zeile 21 zieht GRACE_DAYS ab statt FIRST_WEEK_DAYS. Das Spektrum hat Sie zu zwei Zeilen geführt; den Rest hat das Lesen erledigt.</translation>
    </message>
    <message>
        <source>When a Spectrum Misleads</source>
        <translation>Wenn ein Spektrum in die Irre führt</translation>
    </message>
    <message>
        <source>Ties. Lines 8 and 9 have the same score, by every formula. Could another test tell them apart?</source>
        <translation>Gleichstand. Die Zeilen 8 und 9 haben nach jeder Formel denselben Score. Könnte ein weiterer Test sie unterscheiden?</translation>
    </message>
    <message>
        <source>Hardly. Whatever runs one goes on to the other, so their counts are equal. It takes other evidence, such as the mutants of Pinpoint.</source>
        <translation>Kaum. Was die eine ausführt, erreicht auch die andere, also sind ihre Zählwerte gleich. Dazu braucht es andere Indizien, etwa die Mutanten der Zeilensuche.</translation>
    </message>
    <message>
        <source>Luck. The test whole_average runs line 9 and passes. Choose its column and switch it off. What happens to line 9, and why?</source>
        <translation>Glück. Der Test whole_average führt Zeile 9 aus und besteht. Wählen Sie seine Spalte und schalten Sie ihn aus. Was geschieht mit Zeile 9, und warum?</translation>
    </message>
    <message>
        <source>It rises. Line 9 is wrong, as // drops the fraction, but this test&apos;s average has none. A test that passes by luck vouches for faulty code.</source>
        <translation>Sie steigt. Zeile 9 ist falsch, da // die Nachkommastellen verwirft, doch der Durchschnitt in diesem Test hat keine. Ein Test, der durch Glück besteht, bürgt für fehlerhaften Code.</translation>
    </message>
    <message>
        <source>Two faults. Press Reset. The lines at the top are innocent. Why do they lead? Switch one failing test off to find out.</source>
        <translation>Zwei Fehler. Klicken Sie auf „Zurücksetzen“. Die Zeilen an der Spitze sind unschuldig. Warum führen sie? Schalten Sie einen fehlgeschlagenen Test aus, um es herauszufinden.</translation>
    </message>
    <message>
        <source>Each test fails for a fault of its own, so only the code that both pass through is run by every failure. The second fault is line 15, where &gt; should be &gt;=.</source>
        <translation>Jeder Test scheitert an einem eigenen Fehler, daher läuft nur der Code, den beide durchlaufen, in jedem Fehlschlag. Der zweite Fehler ist Zeile 15, wo &gt;= statt &gt; stehen müsste.</translation>
    </message>
    <message>
        <source>So Faultline sorts failures into groups that probably share a cause. Choose a group beside Failures, and it is ranked as if the other tests had not run.</source>
        <translation>Deshalb teilt Faultline Fehlschläge in Gruppen ein, die wohl dieselbe Ursache haben. Wählen Sie neben „Fehlschläge“ eine Gruppe; ihre Rangliste entsteht dann, als wären die anderen Tests nicht gelaufen.</translation>
    </message>
    <message>
        <source>The Three Stages</source>
        <translation>Die drei Phasen</translation>
    </message>
    <message>
        <source>No, it moves to the end of the list. A wrong cut can delay you, but cannot hide the bug.</source>
        <translation>Nein, sie rückt ans Ende der Liste. Eine falsche Auswahl kann Sie aufhalten, aber den Fehler nicht verbergen.</translation>
    </message>
    <message>
        <source>Line 42 subtracts 1 where it should add 1, so a started kilo is not charged.</source>
        <translation>Zeile 42 zieht 1 ab, statt 1 zu addieren, sodass ein angefangenes Kilo nicht berechnet wird.</translation>
    </message>
    <message>
        <source>What Memory Changes</source>
        <translation>Was das Gedächtnis bewirkt</translation>
    </message>
    <message>
        <source>Not yet. A proposal has no effect until a person approves it.</source>
        <translation>Noch nicht. Ein Vorschlag wirkt erst, wenn ein Mensch ihn freigibt.</translation>
    </message>
    <message>
        <source>Name one of %1.</source>
        <translation>Geben Sie eines davon an: %1.</translation>
    </message>
    <message>
        <source>Print the man page, or completion for a shell.</source>
        <translation>Die Handbuchseite oder die Vervollständigung für eine Shell ausgeben.</translation>
    </message>
    <message>
        <source>show where the bug behind failing tests probably is</source>
        <translation>zeigt, wo der Fehler hinter fehlschlagenden Tests wahrscheinlich liegt</translation>
    </message>
    <message>
        <source>0 if there is an answer, 1 if there is none, 2 if the command line is wrong, and 3 if prompts await their replies.</source>
        <translation>0, wenn es eine Antwort gibt, 1, wenn es keine gibt, 2 bei falscher Befehlszeile und 3, wenn Prompts auf ihre Antworten warten.</translation>
    </message>
    <message>
        <source>the reports name more than the limit of %1 lines.</source>
        <translation>Die Berichte überschreiten das Limit von %1 Zeilen.</translation>
    </message>
    <message>
        <source>it holds a file that lies outside its project: %1</source>
        <translation>Die Datei enthält einen Pfad außerhalb ihres Projekts: %1</translation>
    </message>
    <message>
        <source>it holds views or virtual tables, which coverage.py never writes.</source>
        <translation>Die Datenbank enthält Views oder virtuelle Tabellen, die coverage.py nie schreibt.</translation>
    </message>
    <message>
        <source>at line %1, elements are nested deeper than the limit of %2.</source>
        <translation>In Zeile %1 sind Elemente tiefer verschachtelt als das Limit von %2.</translation>
    </message>
    <message>
        <source>it is damaged, and has been set aside as %1. A new one takes its place.</source>
        <translation>Die Datenbank ist beschädigt und wurde als %1 beiseitegelegt. Eine neue tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 times its size. If it is a real report, unpack it yourself.</source>
        <translation>Entpackt überschreitet das Archiv das Limit des %1-Fachen seiner Größe. Wenn es ein echter Bericht ist, entpacken Sie ihn selbst.</translation>
    </message>
    <message>
        <source>the reports name more than the limit of %1 lines in one file.</source>
        <translation>Die Berichte überschreiten das Limit von %1 Zeilen in einer Datei.</translation>
    </message>
    <message>
        <source>The output could not be written. The disk may be full.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>Git ignores these files, so they were not saved: %1.</source>
        <translation>Git ignoriert diese Dateien, daher wurden sie nicht gespeichert: %1.</translation>
    </message>
    <message>
        <source>Say where the model is: with --provider or --endpoint, or with --profile for one that is set up in the window.</source>
        <translation>Geben Sie an, wo das Modell ist: mit --provider oder --endpoint, oder mit --profile für eines, das im Fenster eingerichtet ist.</translation>
    </message>
    <message>
        <source>--api-key-env takes the name of a variable that holds the key. That one is empty.</source>
        <translation>--api-key-env erwartet den Namen einer Variablen, die den Schlüssel enthält. Diese ist leer.</translation>
    </message>
    <message>
        <source>The environment variable that holds the key for this endpoint.</source>
        <translation>Die Umgebungsvariable mit dem Schlüssel für diesen Endpunkt.</translation>
    </message>
    <message>
        <source>Run the tests on up to this many mutants of the most suspect lines, in a sandbox.</source>
        <translation>Die Tests in einer Sandbox mit bis zu so vielen Mutanten der verdächtigsten Zeilen ausführen.</translation>
    </message>
    <message>
        <source>Let changed code use the network, and servers on this machine.</source>
        <translation>Geänderten Code das Netzwerk und Server auf diesem Rechner nutzen lassen.</translation>
    </message>
    <message>
        <source>Run changed code in a plain copy of the project, from which it can harm your files.</source>
        <translation>Geänderten Code in einer einfachen Kopie des Projekts ausführen, von der aus er Ihre Dateien beschädigen kann.</translation>
    </message>
    <message>
        <source>%1 was not run.</source>
        <translation>%1 wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>%1 passes when it is run by itself.</source>
        <translation>%1 besteht, wenn er allein läuft.</translation>
    </message>
    <message>
        <source>%1 takes too long for the time budget.</source>
        <translation>%1 dauert zu lange für das Zeitbudget.</translation>
    </message>
    <message>
        <source>%1 fails with “%2”.</source>
        <translation>%1 schlägt mit „%2“ fehl.</translation>
    </message>
    <message>
        <source>%1 behaves differently from run to run.</source>
        <translation>%1 verhält sich von Lauf zu Lauf anders.</translation>
    </message>
    <message>
        <source>With nothing changed, the failing tests do not behave as the reports say: %1</source>
        <translation>Ohne jede Änderung verhalten sich die fehlgeschlagenen Tests nicht so, wie die Berichte sagen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) did not behave as the reports say with nothing changed, and had no say: %1</source>
        <translation>
            <numerusform>Ein Test verhielt sich ohne Änderung nicht so, wie die Berichte sagen, und blieb unberücksichtigt: %1</numerusform>
            <numerusform>%n Tests verhielten sich ohne Änderung nicht so, wie die Berichte sagen, und blieben unberücksichtigt. Zum Beispiel: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is claimed about %1, as the failing tests did not notice an error that was put there on purpose. They may load an installed or compiled copy of that code.</source>
        <translation>Über %1 wird nichts behauptet, da die fehlgeschlagenen Tests einen dort absichtlich eingebauten Fehler nicht bemerkt haben. Vielleicht laden sie eine installierte oder übersetzte Kopie dieses Codes.</translation>
    </message>
    <message>
        <source>The time budget ran out before the tests could start.</source>
        <translation>Das Zeitbudget war aufgebraucht, bevor die Tests starten konnten.</translation>
    </message>
    <message>
        <source>Git ignores this file, so its code and the reasons, which may quote it, are left out.</source>
        <translation>Git ignoriert diese Datei, daher fehlen ihr Code und die Gründe, die ihn zitieren könnten.</translation>
    </message>
    <message>
        <source>The model gave no answer that could be used.</source>
        <translation>Das Modell gab keine brauchbare Antwort.</translation>
    </message>
    <message>
        <source>No key is sent to %1, as anyone on the way could read it. Use https, or a tunnel from 127.0.0.1, or remove the key.</source>
        <translation>An %1 wird kein Schlüssel gesendet, da ihn unterwegs jeder lesen könnte. Verwenden Sie https oder einen Tunnel von 127.0.0.1, oder entfernen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>%1 does not run where %2 is: Ollama passes its prompts on to another server. To use a cloud model, give its own name, which ends in &quot;cloud&quot;.</source>
        <translation>%1 läuft nicht auf %2: Ollama reicht seine Prompts an einen anderen Server weiter. Um ein Cloud-Modell zu nutzen, geben Sie dessen eigenen Namen an, der auf „cloud“ endet.</translation>
    </message>
    <message>
        <source>Name the variable that holds a valid key with --api-key-env.</source>
        <translation>Nennen Sie mit --api-key-env die Variable, die einen gültigen Schlüssel enthält.</translation>
    </message>
    <message>
        <source>%1 is no condition. Those are %2.</source>
        <translation>%1 ist keine Bedingung. Es gibt %2.</translation>
    </message>
    <message>
        <source>%1 has no effect here. A condition belongs under rule, and there under when.</source>
        <translation>%1 hat hier keine Wirkung. Eine Bedingung gehört unter rule und dort unter when.</translation>
    </message>
    <message>
        <source>bubblewrap is not installed</source>
        <translation>bubblewrap ist nicht installiert</translation>
    </message>
    <message>
        <source>bubblewrap cannot start (%1)</source>
        <translation>bubblewrap kann nicht starten (%1)</translation>
    </message>
    <message>
        <source>The sandbox cannot be set up (%1).</source>
        <translation>Die Sandbox kann nicht eingerichtet werden (%1).</translation>
    </message>
    <message>
        <source>%1 cannot be changed, as it is not among the project&apos;s own files.</source>
        <translation>%1 kann nicht geändert werden, da es nicht zu den eigenen Dateien des Projekts gehört.</translation>
    </message>
    <message>
        <source>Changed code runs only in a sandbox, and this machine has none: %1, and Landlock is missing or forbidden. Install bubblewrap and allow user namespaces, or use Linux 5.19 or later with Landlock. To do without, at the risk of your files, give --no-sandbox or tick its box under Choices.</source>
        <translation>Geänderter Code läuft nur in einer Sandbox, und dieser Rechner hat keine: %1, und Landlock fehlt oder ist verboten. Installieren Sie bubblewrap und erlauben Sie Benutzer-Namensräume, oder verwenden Sie Linux ab 5.19 mit Landlock. Um auf Gefahr Ihrer Dateien darauf zu verzichten, geben Sie --no-sandbox an oder setzen Sie das Häkchen unter „Optionen“.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Run the tests again first.</source>
        <translation>%1 wurde seit dem Lesen geändert. Führen Sie zuerst die Tests erneut aus.</translation>
    </message>
    <message>
        <source>Git ignores the files of all the suspects, and no model is shown such files.</source>
        <translation>Git ignoriert die Dateien aller Verdächtigen, und solche Dateien bekommt kein Modell zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 makes every failing test pass, but %n passing test(s) could not be tried with it</source>
        <translation>
            <numerusform>%1 lässt jeden fehlgeschlagenen Test bestehen, doch ein bestandener Test konnte damit nicht geprüft werden</numerusform>
            <numerusform>%1 lässt jeden fehlgeschlagenen Test bestehen, doch %n bestandene Tests konnten damit nicht geprüft werden</numerusform>
        </translation>
    </message>
    <message>
        <source>You chose not to send %1 to %2. To change that, agree when the window asks, or press Forget Consents on its Models page.</source>
        <translation>Sie haben entschieden, %1 nicht an %2 zu senden. Um das zu ändern, stimmen Sie zu, wenn das Fenster fragt, oder drücken Sie auf dessen Seite „Modelle“ auf „Zustimmungen löschen“.</translation>
    </message>
    <message>
        <source>You have not agreed to send %1 to %2.</source>
        <translation>Sie haben nicht zugestimmt, %1 an %2 zu senden.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of the project will go with it</source>
        <translation>
            <numerusform>Eine Datei des Projekts wird mitgegeben</numerusform>
            <numerusform>%n Dateien des Projekts werden mitgegeben</numerusform>
        </translation>
    </message>
    <message>
        <source>Git ignores these files, so they stay here: %1.</source>
        <translation>Git ignoriert diese Dateien, daher bleiben sie hier: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>They go whole, with the tests&apos; names and the failures&apos; text.</source>
        <translation>Sie werden vollständig mitgegeben, samt den Namen der Tests und dem Text der Fehlschläge.</translation>
    </message>
    <message>
        <source>With no sandbox, changed code can harm your files and use the network.</source>
        <translation>Ohne Sandbox kann geänderter Code Ihre Dateien beschädigen und das Netzwerk nutzen.</translation>
    </message>
    <message>
        <source>A sandbox keeps your files as they are, but changed code can use the network.</source>
        <translation>Eine Sandbox lässt Ihre Dateien unverändert, doch geänderter Code kann das Netzwerk nutzen.</translation>
    </message>
    <message>
        <source>A sandbox keeps your files as they are, and has no network.</source>
        <translation>Eine Sandbox lässt Ihre Dateien unverändert und hat kein Netzwerk.</translation>
    </message>
    <message>
        <source>The shared record in .faultline/solved is unchanged. Add --share to update it.</source>
        <translation>Der geteilte Datensatz in .faultline/solved ist unverändert. Mit --share wird er aktualisiert.</translation>
    </message>
    <message>
        <source>--%1 takes one text that is not empty.</source>
        <translation>--%1 erwartet einen einzelnen Text, der nicht leer ist.</translation>
    </message>
    <message>
        <source>The sandbox has no network. If the tests need it, give --allow-network or tick its box under Choices.</source>
        <translation>Die Sandbox hat kein Netzwerk. Wenn die Tests es brauchen, geben Sie --allow-network an oder setzen Sie das Häkchen unter „Optionen“.</translation>
    </message>
    <message>
        <source>The sandbox may let the tests write only to the project and to $TMPDIR. If they need more, give --no-sandbox or tick its box under Choices, at the risk of your files.</source>
        <translation>Die Sandbox lässt die Tests unter Umständen nur in das Projekt und nach $TMPDIR schreiben. Wenn sie mehr brauchen, geben Sie auf Gefahr Ihrer Dateien --no-sandbox an oder setzen Sie das Häkchen unter „Optionen“.</translation>
    </message>
    <message>
        <source>The failing tests run no line of the project&apos;s own code that can be changed.</source>
        <translation>Die fehlgeschlagenen Tests führen keine Zeile des projekteigenen Codes aus, die sich ändern lässt.</translation>
    </message>
    <message>
        <source>The sender&apos;s git ignores some files, so they are left out. The ranking may differ from the sender&apos;s.</source>
        <translation>Das Git des Absenders ignoriert einige Dateien, daher fehlen sie. Die Rangfolge kann von der des Absenders abweichen.</translation>
    </message>
    <message>
        <source>%1 is the same bug as %2, and shares its record.</source>
        <translation>%1 ist derselbe Fehler wie %2 und teilt dessen Datensatz.</translation>
    </message>
    <message>
        <source>%1 must be one text that is not empty. For several, write an entry for each, or use * where they differ.</source>
        <translation>%1 muss ein einzelner Text sein, der nicht leer ist. Schreiben Sie für mehrere je einen Eintrag oder verwenden Sie *, wo sie sich unterscheiden.</translation>
    </message>
    <message>
        <source>%1 makes every failing test pass and breaks none that is known to run the line</source>
        <translation>%1 lässt jeden fehlgeschlagenen Test bestehen und keinen scheitern, von dem bekannt ist, dass er die Zeile ausführt</translation>
    </message>
    <message>
        <source>a failing test</source>
        <translation>einem fehlgeschlagenen Test</translation>
    </message>
    <message>
        <source>How to run the tests, if not as the command or the project shows: %1.</source>
        <translation>Wie die Tests ausgeführt werden, falls nicht so, wie Befehl oder Projekt es zeigen: %1.</translation>
    </message>
    <message>
        <source>The command that runs the tests. For custom: it may run the one test {test}, and write to the folder {out}.</source>
        <translation>Der Befehl, der die Tests ausführt. Für custom: Er kann den einen Test {test} ausführen und in den Ordner {out} schreiben.</translation>
    </message>
    <message>
        <source>How often to run a failing test again, to see whether it passes alone: 2 by default.</source>
        <translation>Wie oft ein fehlgeschlagener Test wiederholt wird, um zu sehen, ob er allein besteht: standardmäßig 2.</translation>
    </message>
    <message>
        <source>Clang lacks its library for coverage.</source>
        <translation>Clang fehlt seine Bibliothek für die Abdeckung.</translation>
    </message>
    <message>
        <source>Some tests failed, and passed when the project&apos;s own settings retried them.</source>
        <translation>Einige Tests schlugen fehl und bestanden, als die Einstellungen des Projekts sie wiederholten.</translation>
    </message>
    <message>
        <source>Some failing tests passed when they were run again alone. They may depend on chance, or on state that other tests leave.</source>
        <translation>Einige fehlgeschlagene Tests bestanden, als sie allein wiederholt wurden. Sie hängen vielleicht vom Zufall ab oder von einem Zustand, den andere Tests hinterlassen.</translation>
    </message>
    <message>
        <source>Running the failing tests again, in a fresh process</source>
        <translation>Die fehlgeschlagenen Tests werden in einem neuen Prozess wiederholt</translation>
    </message>
    <message>
        <source>Running all the tests, as a test may fail only among the others</source>
        <translation>Alle Tests werden ausgeführt, da ein Test vielleicht nur zusammen mit den anderen fehlschlägt</translation>
    </message>
    <message>
        <source>Some tests pass alone, and still fail among the others.</source>
        <translation>Einige Tests bestehen allein und schlagen zusammen mit den anderen weiterhin fehl.</translation>
    </message>
    <message>
        <source>The output does not name passing tests. These count as passing because it no longer lists them as failing.</source>
        <translation>Die Ausgabe nennt keine bestandenen Tests. Diese gelten als bestanden, weil sie nicht mehr als fehlgeschlagen aufgeführt sind.</translation>
    </message>
    <message>
        <source>Other tests fail.</source>
        <translation>Andere Tests schlagen fehl.</translation>
    </message>
    <message>
        <source>Some tests failed only now and then, so passing once does not show them mended.</source>
        <translation>Einige Tests schlugen nur gelegentlich fehl. Dass sie einmal bestehen, zeigt daher nicht, dass sie behoben sind.</translation>
    </message>
    <message>
        <source>Building with coverage</source>
        <translation>Das Projekt wird mit Abdeckung gebaut</translation>
    </message>
    <message>
        <source>Some tests cannot be built with coverage, so only their outcomes are known.</source>
        <translation>Einige Tests lassen sich nicht mit Abdeckung bauen, daher sind nur ihre Ergebnisse bekannt.</translation>
    </message>
    <message>
        <source>Some cases report a failure, but count as passing because their program exits with 0.</source>
        <translation>Einige Fälle melden einen Fehler, gelten aber als bestanden, weil ihr Programm mit 0 endet.</translation>
    </message>
    <message>
        <source>The command left no report, and its output has no test results that Faultline can read. Have it write a report to {out}, or say where it leaves one.</source>
        <translation>Der Befehl hat keinen Bericht hinterlassen, und seine Ausgabe enthält keine Testergebnisse, die Faultline lesen kann. Lassen Sie ihn einen Bericht nach {out} schreiben, oder geben Sie an, wo er einen ablegt.</translation>
    </message>
    <message>
        <source>A shell runs the command. Faultline reads the reports that it writes to {out}, or else its output. With {test} in it, it runs once for each listed test, and its exit status is the outcome.</source>
        <translation>Eine Shell führt den Befehl aus. Faultline liest die Berichte, die er nach {out} schreibt, sonst seine Ausgabe. Enthält er {test}, läuft er einmal für jeden aufgelisteten Test, und sein Exit-Status ist das Ergebnis.</translation>
    </message>
    <message>
        <source>Faultline runs this command for the outcomes, and then a build with counters for each test&apos;s coverage. It writes nothing into the project.</source>
        <translation>Faultline führt diesen Befehl für die Ergebnisse aus und danach einen Build mit Zählern für die Abdeckung jedes Tests. In das Projekt wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Running the command without Faultline&apos;s helper</source>
        <translation>Der Befehl wird ohne Faultlines Hilfsprogramm ausgeführt</translation>
    </message>
    <message>
        <source>Checking whether measuring makes these tests fail</source>
        <translation>Es wird geprüft, ob das Messen diese Tests fehlschlagen lässt</translation>
    </message>
    <message>
        <source>Running the tests without coverage</source>
        <translation>Tests werden ohne Abdeckung ausgeführt</translation>
    </message>
    <message>
        <source>Some tests had another outcome while they were measured, so it was taken from an ordinary run.</source>
        <translation>Einige Tests hatten beim Messen ein anderes Ergebnis, daher stammt es aus einem gewöhnlichen Lauf.</translation>
    </message>
    <message>
        <source>The run hung outside any test, and was stopped. If it is only slow, raise the time limit.</source>
        <translation>Der Lauf hing außerhalb eines Tests und wurde gestoppt. Erhöhen Sie das Zeitlimit, falls er nur langsam ist.</translation>
    </message>
    <message>
        <source>after the last test, as when a test leaves a thread running</source>
        <translation>nach dem letzten Test, etwa weil ein Test einen Thread weiterlaufen lässt</translation>
    </message>
    <message>
        <source>some tests may not have run</source>
        <translation>einige Tests liefen vielleicht nicht</translation>
    </message>
    <message>
        <source>passes alone</source>
        <translation>besteht allein</translation>
    </message>
    <message>
        <source>fails %1 of %2 times alone</source>
        <translation>schlägt allein %1 von %2 Mal fehl</translation>
    </message>
    <message>
        <source>Git will not open %1. It says: %2</source>
        <translation>Git öffnet %1 nicht. Es meldet: %2</translation>
    </message>
    <message>
        <source>The source has changed since the tests ran, so run them again to be sure.</source>
        <translation>Der Quelltext hat sich seit dem Testlauf geändert. Führen Sie die Tests zur Sicherheit erneut aus.</translation>
    </message>
    <message>
        <source>a rerun of only some tests</source>
        <translation>eine Wiederholung nur einiger Tests</translation>
    </message>
    <message>
        <source>from another run</source>
        <translation>aus einem anderen Lauf</translation>
    </message>
    <message>
        <source>from an earlier run</source>
        <translation>aus einem früheren Lauf</translation>
    </message>
    <message>
        <source>a newer report has the same tests</source>
        <translation>ein neuerer Bericht enthält dieselben Tests</translation>
    </message>
    <message>
        <source>Some reports were left out: %1.</source>
        <translation>Einige Berichte wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Reading the latest run: %1</source>
        <translation>Der letzte Lauf wird gelesen: %1</translation>
    </message>
    <message>
        <source>Some failing tests are repeated in the reports, which do not tell retries from tests that share a name. Each is ranked by its first failure.</source>
        <translation>Einige fehlgeschlagene Tests stehen mehrfach in den Berichten, die Wiederholungen nicht von gleichnamigen Tests unterscheiden. Jeder wird nach seinem ersten Fehlschlag bewertet.</translation>
    </message>
    <message>
        <source>Some logs end before the tool&apos;s totals, so more tests may have failed.</source>
        <translation>Einige Protokolle enden vor den Summen des Werkzeugs, daher können weitere Tests fehlgeschlagen sein.</translation>
    </message>
    <message>
        <source>%1 did not finish</source>
        <translation>%1 lief nicht zu Ende</translation>
    </message>
    <message>
        <source>Some logs disagree with their own totals, and may be incomplete.</source>
        <translation>Einige Protokolle widersprechen ihren eigenen Summen und sind vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>%1: %2 counts %3 failed, and the log names %4</source>
        <translation>%1: %2 zählt %3 Fehlschläge, das Protokoll nennt %4</translation>
    </message>
    <message>
        <source>%1 failed, and the log does not say which.</source>
        <translation>%1 fehlgeschlagen, und das Protokoll sagt nicht, welche.</translation>
    </message>
    <message>
        <source>its format is not known. Faultline reads JUnit XML, TestNG, TRX, NUnit, xUnit.net, TAP and go test -json; coverage.py, LCOV, JaCoCo XML, Cobertura, Clover, Istanbul, Go profiles, gcov JSON, llvm-cov and GZoltar; and stack traces.</source>
        <translation>das Format ist unbekannt. Faultline liest JUnit XML, TestNG, TRX, NUnit, xUnit.net, TAP und go test -json; coverage.py, LCOV, JaCoCo XML, Cobertura, Clover, Istanbul, Go-Profile, gcov JSON, llvm-cov und GZoltar; und Stacktraces.</translation>
    </message>
    <message>
        <source>The record of which source ran is damaged, or from a newer Faultline.</source>
        <translation>Die Aufzeichnung, welcher Quelltext lief, ist beschädigt oder stammt von einem neueren Faultline.</translation>
    </message>
    <message>
        <source>This is a shallow clone. Deepen it with: %1</source>
        <translation>Dies ist ein flacher Klon. Vertiefen Sie ihn mit: %1</translation>
    </message>
    <message>
        <source>Git cannot tell where &quot;%1&quot; and HEAD parted, so only uncommitted lines count as changed.</source>
        <translation>Git kann nicht feststellen, wo sich „%1“ und HEAD getrennt haben, daher gelten nur nicht committete Zeilen als geändert.</translation>
    </message>
    <message>
        <source>Recent changes are not known.</source>
        <translation>Die letzten Änderungen sind nicht bekannt.</translation>
    </message>
    <message>
        <source>Some files have changed since the tests ran, and the reports&apos; line numbers do not fit them. Failing tests ran them, so all coverage is left out, and their stack frames point only to methods. Run the tests again.</source>
        <translation>Einige Dateien haben sich seit dem Testlauf geändert, und die Zeilennummern der Berichte passen nicht zu ihnen. Fehlgeschlagene Tests haben sie ausgeführt, daher wird die gesamte Abdeckung ausgelassen, und ihre Stack-Frames zeigen nur auf Methoden. Führen Sie die Tests erneut aus.</translation>
    </message>
    <message>
        <source>Some files have changed since the tests ran. Their lines were carried over to where they are now, and newer code has not been tested.</source>
        <translation>Einige Dateien haben sich seit dem Testlauf geändert. Ihre Zeilen wurden an die heutige Stelle übertragen, und neuerer Code ist nicht getestet.</translation>
    </message>
    <message>
        <source>Some files seem to have changed since the tests ran: the reports fit another version in git better. Their lines were carried over from that version.</source>
        <translation>Einige Dateien scheinen sich seit dem Testlauf geändert zu haben: Die Berichte passen besser zu einer anderen Version in Git. Ihre Zeilen wurden von dieser Version übertragen.</translation>
    </message>
    <message>
        <source>Some files have changed since the tests ran, and the reports&apos; line numbers do not fit them. Their coverage is left out, and stack frames point only to their methods. Run the tests again.</source>
        <translation>Einige Dateien haben sich seit dem Testlauf geändert, und die Zeilennummern der Berichte passen nicht zu ihnen. Ihre Abdeckung wird ausgelassen, und Stack-Frames zeigen nur auf ihre Methoden. Führen Sie die Tests erneut aus.</translation>
    </message>
    <message>
        <source>Some files are newer than the reports. If they were edited, their lines may have shifted.</source>
        <translation>Einige Dateien sind neuer als die Berichte. Falls sie bearbeitet wurden, können sich ihre Zeilen verschoben haben.</translation>
    </message>
    <message>
        <source>Checking the reports against the source</source>
        <translation>Die Berichte werden mit dem Quelltext abgeglichen</translation>
    </message>
    <message>
        <source>Some files were edited while the tests ran, so it is not certain which version ran. Run the tests again.</source>
        <translation>Einige Dateien wurden während des Testlaufs bearbeitet, daher ist unsicher, welche Version lief. Führen Sie die Tests erneut aus.</translation>
    </message>
    <message>
        <source>Raised because its crash shares no code with the other failures</source>
        <translation>Höher eingestuft, weil ihr Absturz keinen Code mit den anderen Fehlschlägen teilt</translation>
    </message>
    <message>
        <source>Some compiled JavaScript cannot be traced to its source, as its source map or its sources are missing. Build it with source maps.</source>
        <translation>Ein Teil des kompilierten JavaScripts lässt sich nicht auf seinen Quelltext zurückführen, da seine Source-Map oder seine Quellen fehlen. Bauen Sie es mit Source-Maps.</translation>
    </message>
    <message>
        <source>The coverage of some minified JavaScript was left out, as a line holds several functions. Let Faultline run the tests, or measure a build that is not minified.</source>
        <translation>Die Abdeckung von minimiertem JavaScript wurde ausgelassen, da eine Zeile mehrere Funktionen enthält. Lassen Sie Faultline die Tests ausführen, oder messen Sie einen nicht minimierten Build.</translation>
    </message>
    <message>
        <source>The tests ran code that was compiled from an older version of some files, so it cannot be traced to their lines. Build the project again.</source>
        <translation>Die Tests führten Code aus, der aus einer älteren Version einiger Dateien kompiliert wurde, daher lässt er sich nicht auf deren Zeilen zurückführen. Bauen Sie das Projekt erneut.</translation>
    </message>
    <message>
        <source>The command printed nothing for too long, and was stopped. If it is only slow, raise the time limit.</source>
        <translation>Der Befehl hat zu lange nichts ausgegeben und wurde gestoppt. Erhöhen Sie das Zeitlimit, falls er nur langsam ist.</translation>
    </message>
    <message>
        <source>Raised because the error that stopped the tests points here</source>
        <translation>Höher eingestuft, weil der Fehler, der die Tests aufhielt, hierher zeigt</translation>
    </message>
    <message>
        <source>No tests that Faultline can run were found in %1. It knows %2 and %3, and takes a command of yours for anything else.</source>
        <translation>In %1 wurden keine Tests gefunden, die Faultline ausführen kann. Es kennt %2 und %3 und nimmt für alles andere einen Befehl von Ihnen.</translation>
    </message>
    <message>
        <source>Git failed in %1. It says: %2</source>
        <translation>Git ist in %1 fehlgeschlagen. Es meldet: %2</translation>
    </message>
    <message>
        <source>Git cannot be started. Is it installed?</source>
        <translation>Git lässt sich nicht starten. Ist es installiert?</translation>
    </message>
    <message>
        <source>Git cannot tell which files of %1 it ignores, so none of them is handed on.</source>
        <translation>Git kann nicht sagen, welche Dateien von %1 es ignoriert, daher wird keine davon weitergegeben.</translation>
    </message>
    <message>
        <source>git does not have its content</source>
        <translation>Git hat ihren Inhalt nicht</translation>
    </message>
    <message>
        <source>One of %1. The default is text.</source>
        <translation>Eines von %1. Standard ist text.</translation>
    </message>
    <message>
        <source>The test command is the one last given for this project: “%1”.</source>
        <translation>Der Testbefehl ist der zuletzt für dieses Projekt angegebene: „%1“.</translation>
    </message>
    <message>
        <source>The test command is the one last given for this project: “%1”. To go back to the detected one, add --runner %2.</source>
        <translation>Der Testbefehl ist der zuletzt für dieses Projekt angegebene: „%1“. Mit --runner %2 gilt wieder der erkannte.</translation>
    </message>
    <message>
        <source>--command needs the command that runs the tests.</source>
        <translation>--command braucht den Befehl, der die Tests ausführt.</translation>
    </message>
    <message>
        <source>Run every experiment that applies, the cheapest first, until a cause is proven. This runs the project&apos;s tests in a sandbox, and asks the model if one is named.</source>
        <translation>Jeden passenden Versuch ausführen, den billigsten zuerst, bis eine Ursache bewiesen ist. Das führt die Tests des Projekts in einer Sandbox aus und fragt das Modell, wenn eines genannt ist.</translation>
    </message>
    <message>
        <source>Find out whether other tests, or chance, make the test fail.</source>
        <translation>Herausfinden, ob andere Tests oder der Zufall den Test fehlschlagen lassen.</translation>
    </message>
    <message>
        <source>Find the commit and the lines that broke the test, and try undoing them.</source>
        <translation>Den Commit und die Zeilen finden, seit denen der Test fehlschlägt, und sie probeweise zurücknehmen.</translation>
    </message>
    <message>
        <source>How long the experiments may take: by default %1, of which mutants and features get at most %2.</source>
        <translation>Wie lange die Versuche dauern dürfen: standardmäßig %1, davon höchstens %2 für Mutanten und Merkmale.</translation>
    </message>
    <message>
        <source>One of these %1 changes broke it, and the test cannot be run between them: %2.</source>
        <translation>Eine dieser %1 Änderungen ist die Ursache, und zwischen ihnen lässt sich der Test nicht ausführen: %2.</translation>
    </message>
    <message>
        <source>Checking that it is no chance</source>
        <translation>Prüfe, dass es kein Zufall ist</translation>
    </message>
    <message>
        <source>The test&apos;s outcome changed between runs of the same code, so no change is blamed.</source>
        <translation>Das Ergebnis des Tests wechselte bei gleichem Code, daher wird keine Änderung beschuldigt.</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) broke with the uncommitted work.</source>
        <translation>
            <numerusform>%n Test schlägt seit den nicht committeten Änderungen fehl.</numerusform>
            <numerusform>%n Tests schlagen seit den nicht committeten Änderungen fehl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) broke at %1.</source>
        <translation>
            <numerusform>%n Test schlägt seit %1 fehl.</numerusform>
            <numerusform>%n Tests schlagen seit %1 fehl.</numerusform>
        </translation>
    </message>
    <message>
        <source>With that change undone, it passes alone but not with the other tests.</source>
        <translation>Ohne diese Änderung besteht er allein, aber nicht zusammen mit den anderen Tests.</translation>
    </message>
    <message numerus="yes">
        <source>Undoing the change at %1 mends %n failing test(s).</source>
        <translation>
            <numerusform>Die Änderung bei %1 zurückzunehmen behebt %n fehlschlagenden Test.</numerusform>
            <numerusform>Die Änderung bei %1 zurückzunehmen behebt %n fehlschlagende Tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other test(s) still fail.</source>
        <translation>
            <numerusform>%n anderer Test schlägt weiter fehl.</numerusform>
            <numerusform>%n andere Tests schlagen weiter fehl.</numerusform>
        </translation>
    </message>
    <message>
        <source>That changes the tests themselves, so it is not offered as a fix.</source>
        <translation>Das ändert die Tests selbst und wird daher nicht als Korrektur angeboten.</translation>
    </message>
    <message>
        <source>No passing test that reaches it breaks.</source>
        <translation>Kein bestehender Test, der die Stelle erreicht, schlägt dadurch fehl.</translation>
    </message>
    <message>
        <source>But that breaks %1.</source>
        <translation>Dadurch schlägt aber fehl: %1.</translation>
    </message>
    <message>
        <source>Undoing it does not mend today&apos;s code.</source>
        <translation>Die Rücknahme behebt den Fehler im heutigen Code nicht.</translation>
    </message>
    <message>
        <source>Reading the history</source>
        <translation>Lese die Historie</translation>
    </message>
    <message>
        <source>The project has no history in git, so no earlier version was tried.</source>
        <translation>Das Projekt hat keine Historie in Git, daher wurde keine frühere Version versucht.</translation>
    </message>
    <message>
        <source>The run failed outside its tests, so there is no test to follow.</source>
        <translation>Der Lauf schlug außerhalb seiner Tests fehl, daher gibt es keinen Test zu verfolgen.</translation>
    </message>
    <message>
        <source>The time budget ran out before a cause was proven.</source>
        <translation>Die Zeit lief ab, bevor eine Ursache bewiesen war.</translation>
    </message>
    <message numerus="yes">
        <source>Trying the fix with %n test(s)</source>
        <translation>
            <numerusform>Prüfe die Korrektur mit %n Test</numerusform>
            <numerusform>Prüfe die Korrektur mit %n Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying the test at %1</source>
        <translation>Versuche den Test bei %1</translation>
    </message>
    <message>
        <source>%1 passed at %2, and failed at %3.</source>
        <translation>%1 bestand bei %2 und schlug bei %3 fehl.</translation>
    </message>
    <message>
        <source>There is no earlier version to try.</source>
        <translation>Es gibt keine frühere Version.</translation>
    </message>
    <message numerus="yes">
        <source>%1 never passed in the %n earlier version(s) that were tried.</source>
        <translation>
            <numerusform>%1 bestand in der %n versuchten früheren Version nie.</numerusform>
            <numerusform>%1 bestand in den %n versuchten früheren Versionen nie.</numerusform>
        </translation>
    </message>
    <message>
        <source>It fails in the same way as far back as %1.</source>
        <translation>Er schlägt bis zurück zu %1 auf dieselbe Weise fehl.</translation>
    </message>
    <message>
        <source>Before that, it could not be run or failed in another way.</source>
        <translation>Davor ließ er sich nicht ausführen oder schlug anders fehl.</translation>
    </message>
    <message>
        <source>the uncommitted work</source>
        <translation>den nicht committeten Änderungen</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message numerus="yes">
        <source>Undoing %n piece(s) of the change that broke the test</source>
        <translation>
            <numerusform>Nehme %n Teil der verursachenden Änderung zurück</numerusform>
            <numerusform>Nehme %n Teile der verursachenden Änderung zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Git lacks an earlier version of %1, as in a partial clone.</source>
        <translation>Git fehlt eine frühere Version von %1, wie in einem partiellen Klon.</translation>
    </message>
    <message>
        <source>The code that they run shares `%1`, which may be why.</source>
        <translation>Der Code, den sie ausführen, teilt sich `%1`; das kann der Grund sein.</translation>
    </message>
    <message>
        <source>Running the test again, to see whether it fails at random</source>
        <translation>Führe den Test erneut aus, um zu sehen, ob er zufällig fehlschlägt</translation>
    </message>
    <message numerus="yes">
        <source>It passes alone. Trying it with %n other test(s)</source>
        <translation>
            <numerusform>Er besteht allein. Versuche ihn mit %n anderen Test</numerusform>
            <numerusform>Er besteht allein. Versuche ihn mit %n anderen Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fail here, neither with the other tests nor in %2 runs alone. It may fail seldom, or only where the reports were made.</source>
        <translation>%1 schlug hier nicht fehl, weder mit den anderen Tests noch in %2 Läufen allein. Vielleicht schlägt er selten fehl oder nur dort, wo die Berichte entstanden.</translation>
    </message>
    <message>
        <source>The best fix, for git apply</source>
        <translation>Die beste Korrektur, für git apply</translation>
    </message>
    <message>
        <source>No fix has passed the tests. Pinpoint, or locate --fix, looks for one.</source>
        <translation>Keine Korrektur hat die Tests bestanden. Pinpoint oder locate --fix sucht eine.</translation>
    </message>
    <message>
        <source>Running the failing tests by themselves</source>
        <translation>Führe die fehlschlagenden Tests für sich aus</translation>
    </message>
    <message>
        <source>%1 fails without the passing tests too, so they are not the cause.</source>
        <translation>%1 schlägt auch ohne die bestehenden Tests fehl, sie sind also nicht die Ursache.</translation>
    </message>
    <message>
        <source>The time budget ran out before a fix was checked.</source>
        <translation>Die Zeit lief ab, bevor eine Korrektur geprüft war.</translation>
    </message>
    <message numerus="yes">
        <source>Looking for the cause took %n run(s) of tests.</source>
        <translation>
            <numerusform>Die Suche nach der Ursache brauchte %n Testlauf.</numerusform>
            <numerusform>Die Suche nach der Ursache brauchte %n Testläufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the cause</source>
        <translation>Die Suche nach der Ursache</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime, so no file was written.</source>
        <translation>%1 hat sich inzwischen geändert, daher wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>Proven: %1</source>
        <translation>Bewiesen: %1</translation>
    </message>
    <message numerus="yes">
        <source>Undoing an earlier change mends %n failing test(s).</source>
        <translation>
            <numerusform>Die Rücknahme einer früheren Änderung behebt %n fehlschlagenden Test.</numerusform>
            <numerusform>Die Rücknahme einer früheren Änderung behebt %n fehlschlagende Tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A small change mends %n failing test(s).</source>
        <translation>
            <numerusform>Eine kleine Änderung behebt %n fehlschlagenden Test.</numerusform>
            <numerusform>Eine kleine Änderung behebt %n fehlschlagende Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>No passing test reaches it.</source>
        <translation>Kein bestehender Test erreicht die Stelle.</translation>
    </message>
    <message numerus="yes">
        <source>The %n passing test(s) that may reach it still pass.</source>
        <translation>
            <numerusform>Der %n bestehende Test, der die Stelle erreichen kann, besteht weiter.</numerusform>
            <numerusform>Die %n bestehenden Tests, die die Stelle erreichen können, bestehen weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved file&apos;s fix cannot be applied. Copy its diff instead.</source>
        <translation>Die Korrektur einer gespeicherten Datei lässt sich nicht anwenden. Kopieren Sie stattdessen ihren Diff.</translation>
    </message>
    <message>
        <source>The tests that make it fail</source>
        <translation>Die Tests, die ihn fehlschlagen lassen</translation>
    </message>
    <message>
        <source>It also takes back whatever that change was meant to do. Read it before you apply it.</source>
        <translation>Sie nimmt auch zurück, was jene Änderung bewirken sollte. Lesen Sie sie, bevor Sie sie anwenden.</translation>
    </message>
    <message>
        <source>The lines that broke it</source>
        <translation>Die verursachenden Zeilen</translation>
    </message>
    <message>
        <source>They are now here:</source>
        <translation>Sie stehen jetzt hier:</translation>
    </message>
    <message>
        <source>Undoing them would look like this:</source>
        <translation>Ihre Rücknahme sähe so aus:</translation>
    </message>
    <message>
        <source>The ranking is a guess. Pinpoint runs the tests to find out: alone and after other tests, on earlier commits, and with suspect lines changed a little. It stops as soon as a cause is proven.</source>
        <translation>Die Rangfolge ist eine Vermutung. Pinpoint führt die Tests aus, um es herauszufinden: allein und nach anderen Tests, auf früheren Commits und mit leicht geänderten verdächtigen Zeilen. Es hört auf, sobald eine Ursache bewiesen ist.</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>%1 passes alone, and fails when it is run with %2.</source>
        <translation>%1 besteht allein und schlägt fehl, wenn er mit %2 läuft.</translation>
    </message>
    <message>
        <source>%1 fails at random: in %2 of %3 runs of the same code.</source>
        <translation>%1 schlägt zufällig fehl: in %2 von %3 Läufen desselben Codes.</translation>
    </message>
    <message>
        <source>Raise the code that differs from this git revision; by default, the work on a feature branch, or else what is not committed.</source>
        <translation>Code höher einstufen, der von dieser Git-Revision abweicht; standardmäßig die Arbeit auf einem Feature-Branch, sonst das nicht Committete.</translation>
    </message>
    <message>
        <source>Record the values in the leading suspects, in a failing test and the nearest passing one.</source>
        <translation>Die Werte in den führenden Verdächtigen aufzeichnen, in einem fehlschlagenden und dem ähnlichsten bestehenden Test.</translation>
    </message>
    <message>
        <source>Recording values needs JDK 11 or later.</source>
        <translation>Das Aufzeichnen von Werten braucht JDK 11 oder neuer.</translation>
    </message>
    <message>
        <source>Recording the values in %1</source>
        <translation>Die Werte in %1 werden aufgezeichnet</translation>
    </message>
    <message>
        <source>%1 passes when it is run by itself and watched.</source>
        <translation>%1 besteht, wenn er allein ausgeführt und beobachtet wird.</translation>
    </message>
    <message>
        <source>%1 was not seen to call any of the leading suspects.</source>
        <translation>Es wurde nicht beobachtet, dass %1 einen der führenden Verdächtigen aufruft.</translation>
    </message>
    <message>
        <source>Values are not recorded with a command of your own.</source>
        <translation>Mit einem eigenen Befehl werden keine Werte aufgezeichnet.</translation>
    </message>
    <message>
        <source>The last change to line %1 is not committed.</source>
        <translation>Die letzte Änderung von Zeile %1 ist nicht committet.</translation>
    </message>
    <message>
        <source>Line %1 is as old as %2 “%3” of %4, where the shallow clone ends.</source>
        <translation>Zeile %1 ist mindestens so alt wie %2 „%3“ vom %4, wo der flache Klon endet.</translation>
    </message>
    <message>
        <source>Line %1 was last changed in %2 “%3”, on %4.</source>
        <translation>Zeile %1 wurde zuletzt am %4 in %2 „%3“ geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Your edit mends %n failing test(s).</source>
        <translation>
            <numerusform>Ihre Änderung behebt %n fehlschlagenden Test.</numerusform>
            <numerusform>Ihre Änderung behebt %n fehlschlagende Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the %2 failing tests that were tried</source>
        <translation>%1 der %2 erprobten fehlschlagenden Tests</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>liefert %1</translation>
    </message>
    <message>
        <source>raises %1</source>
        <translation>wirft %1</translation>
    </message>
    <message>
        <source>Passing test: %1</source>
        <translation>Bestehender Test: %1</translation>
    </message>
    <message>
        <source>%1, call %2 of %3</source>
        <translation>%1, Aufruf %2 von %3</translation>
    </message>
    <message>
        <source>%1, until the recording&apos;s limit</source>
        <translation>%1, bis zur Grenze der Aufzeichnung</translation>
    </message>
    <message>
        <source>The values in %1.</source>
        <translation>Die Werte in %1.</translation>
    </message>
    <message>
        <source>The values in %1, and in the passing test %2 where they differ.</source>
        <translation>Die Werte in %1 und, wo sie abweichen, im bestehenden Test %2.</translation>
    </message>
    <message>
        <source>The tests cannot be run with your edit. %1</source>
        <translation>Die Tests lassen sich mit Ihrer Änderung nicht ausführen. %1</translation>
    </message>
    <message>
        <source>Your edit mends no failing test.</source>
        <translation>Ihre Änderung behebt keinen fehlschlagenden Test.</translation>
    </message>
    <message>
        <source>It breaks %1.</source>
        <translation>Sie lässt %1 fehlschlagen.</translation>
    </message>
    <message>
        <source>Type an Edit and &amp;Try It</source>
        <translation>Änderung tippen und er&amp;proben</translation>
    </message>
    <message>
        <source>Last C&amp;hange to This Line</source>
        <translation>Letzte Än&amp;derung dieser Zeile</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation>Ihre Änderung</translation>
    </message>
    <message>
        <source>Both tests that failed now pass.</source>
        <translation>Beide Tests, die fehlschlugen, bestehen jetzt.</translation>
    </message>
    <message>
        <source>No fix has passed the tests.</source>
        <translation>Keine Korrektur hat die Tests bestanden.</translation>
    </message>
    <message numerus="yes">
        <source>The window and the JSON report have the values of %n more function(s).</source>
        <translation>
            <numerusform>Das Fenster und der JSON-Bericht enthalten die Werte von %n weiteren Funktion.</numerusform>
            <numerusform>Das Fenster und der JSON-Bericht enthalten die Werte von %n weiteren Funktionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has a syntax error near line %1.</source>
        <translation>Sie hat einen Syntaxfehler nahe Zeile %1.</translation>
    </message>
    <message>
        <source>Another fix</source>
        <translation>Eine weitere Korrektur</translation>
    </message>
    <message>
        <source>This engine uses no model. Add --engine memfl or --engine direct to use one.</source>
        <translation>Diese Engine nutzt kein Modell. Fügen Sie --engine memfl oder --engine direct hinzu, um eines zu nutzen.</translation>
    </message>
    <message>
        <source>The server&apos;s address; for exchange a folder, and for command a program with its arguments.</source>
        <translation>Die Adresse des Servers; für exchange ein Ordner, für command ein Programm mit seinen Argumenten.</translation>
    </message>
    <message>
        <source>One more HTTP header for the server. It can be repeated.</source>
        <translation>Eine weitere HTTP-Kopfzeile für den Server. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>NAME: VALUE</source>
        <translation>NAME: WERT</translation>
    </message>
    <message>
        <source>Look for a fix that passes the tests: an undone change, a patch by the model if one is named, or else a mutant.</source>
        <translation>Eine Korrektur suchen, die die Tests besteht: eine zurückgenommene Änderung, ein Patch des Modells, falls eines genannt ist, oder sonst ein Mutant.</translation>
    </message>
    <message>
        <source>Ask the model for a patch and try it, in up to this many rounds.</source>
        <translation>Das Modell um einen Patch bitten und ihn erproben, in höchstens so vielen Runden.</translation>
    </message>
    <message>
        <source>That rests on how sure the model says it is.</source>
        <translation>Das beruht darauf, wie sicher sich das Modell nach eigener Angabe ist.</translation>
    </message>
    <message>
        <source>The lines to change: %1</source>
        <translation>Zu ändernde Zeilen: %1</translation>
    </message>
    <message>
        <source>The tests could not be run with patch %1.</source>
        <translation>Mit Patch %1 ließen sich die Tests nicht ausführen.</translation>
    </message>
    <message>
        <source>Patch %1 broke %2.</source>
        <translation>Patch %1 ließ %2 fehlschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>Patch %1 left %n test(s) failing.</source>
        <translation>
            <numerusform>Mit Patch %1 schlug %n Test weiter fehl.</numerusform>
            <numerusform>Mit Patch %1 schlugen %n Tests weiter fehl.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is writing patch %1 of at most %2</source>
        <translation>Das Modell schreibt Patch %1 von höchstens %2</translation>
    </message>
    <message>
        <source>In place of patch %1, the model asked for more code.</source>
        <translation>Statt Patch %1 hat das Modell mehr Code angefordert.</translation>
    </message>
    <message>
        <source>%1, and says it is %2 sure</source>
        <translation>%1 und ist sich nach eigener Angabe zu %2 sicher</translation>
    </message>
    <message>
        <source>The model&apos;s patches</source>
        <translation>Die Patches des Modells</translation>
    </message>
    <message>
        <source>Name the workspace in the profile&apos;s headers, as anthropic-workspace-id: ID.</source>
        <translation>Nennen Sie den Arbeitsbereich in den Kopfzeilen des Profils, als anthropic-workspace-id: ID.</translation>
    </message>
    <message>
        <source>%1 cannot be started. Install it, or give its whole path.</source>
        <translation>%1 lässt sich nicht starten. Installieren Sie es, oder geben Sie den ganzen Pfad an.</translation>
    </message>
    <message>
        <source>%1 printed more than 1 MB for one reply. Check the command.</source>
        <translation>%1 hat für eine Antwort mehr als 1 MB ausgegeben. Prüfen Sie den Befehl.</translation>
    </message>
    <message>
        <source>%1 ended with status %2 (%3). Run it in a terminal, to see whether you are logged in.</source>
        <translation>%1 endete mit Status %2 (%3). Führen Sie es in einem Terminal aus, um zu sehen, ob Sie angemeldet sind.</translation>
    </message>
    <message>
        <source>%1 is the reply to another prompt, so this one is asked again.</source>
        <translation>%1 ist die Antwort auf einen anderen Prompt, daher wird dieser erneut gestellt.</translation>
    </message>
    <message>
        <source>Give the command that reads a prompt and prints the reply.</source>
        <translation>Geben Sie den Befehl an, der einen Prompt liest und die Antwort ausgibt.</translation>
    </message>
    <message>
        <source>Gemini&apos;s command line takes each @path in a prompt for a file to read, so source code could pull in your other files. Use Gemini&apos;s OpenAI-compatible endpoint.</source>
        <translation>Die Befehlszeile von Gemini liest zu jedem @Pfad in einem Prompt eine Datei, sodass Quelltext Ihre anderen Dateien hereinziehen könnte. Nutzen Sie den OpenAI-kompatiblen Endpunkt von Gemini.</translation>
    </message>
    <message>
        <source>Give each header as Name: value, with semicolons between them.</source>
        <translation>Geben Sie jede Kopfzeile als Name: Wert an, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Headers are saved as plain text, so they must not hold a key. Give the key apart from them.</source>
        <translation>Kopfzeilen werden im Klartext gespeichert und dürfen daher keinen Schlüssel enthalten. Geben Sie den Schlüssel gesondert an.</translation>
    </message>
    <message>
        <source>That is the reply to another prompt. Copy this prompt, and paste the answer to it.</source>
        <translation>Das ist die Antwort auf einen anderen Prompt. Kopieren Sie diesen Prompt, und fügen Sie die Antwort darauf ein.</translation>
    </message>
    <message>
        <source>Confirmation, with more code</source>
        <translation>Bestätigung, mit mehr Code</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>The model finds the fault in none of the code that it was shown.</source>
        <translation>Das Modell findet den Fehler nirgends in dem Code, der ihm gezeigt wurde.</translation>
    </message>
    <message>
        <source>the other failing tests</source>
        <translation>die anderen fehlschlagenden Tests</translation>
    </message>
    <message>
        <source>the test&apos;s output</source>
        <translation>die Ausgabe des Tests</translation>
    </message>
    <message>
        <source>the imports</source>
        <translation>die Importe</translation>
    </message>
    <message>
        <source>what came of earlier patches</source>
        <translation>die Ergebnisse früherer Patches</translation>
    </message>
    <message>
        <source>Patch %1</source>
        <translation>Patch %1</translation>
    </message>
    <message>
        <source>the hypotheses</source>
        <translation>die Hypothesen</translation>
    </message>
    <message>
        <source>the earlier patches</source>
        <translation>die früheren Patches</translation>
    </message>
    <message>
        <source>the constants</source>
        <translation>die Konstanten</translation>
    </message>
    <message>
        <source>the other suspects</source>
        <translation>die übrigen Verdächtigen</translation>
    </message>
    <message>
        <source>the code that the model asked for</source>
        <translation>der vom Modell angeforderte Code</translation>
    </message>
    <message>
        <source>Pinpoint&apos;s findings</source>
        <translation>die Befunde der Zeilensuche</translation>
    </message>
    <message numerus="yes">
        <source>The model&apos;s patch mends %n failing test(s).</source>
        <translation>
            <numerusform>Der Patch des Modells behebt %n fehlschlagenden Test.</numerusform>
            <numerusform>Der Patch des Modells behebt %n fehlschlagende Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The model&apos;s hypothesis: %2</source>
        <translation>%1 Die Hypothese des Modells: %2</translation>
    </message>
    <message>
        <source>That is: the failing tests&apos; code and output, the suspects&apos; source and any other source that the model asks for, what Pinpoint has found with the recorded values, the start of the README, file names, summaries, and the project&apos;s approved memory; and, to learn from them, solved bugs with their fixes. Files that git ignores are never sent. Your answer is kept for this project and this host or command.</source>
        <translation>Das sind: Code und Ausgabe der fehlschlagenden Tests, der Quelltext der Verdächtigen und jeder weitere, den das Modell anfordert, die Befunde der Zeilensuche mit den aufgezeichneten Werten, der Anfang der README, Dateinamen, Zusammenfassungen und das freigegebene Gedächtnis des Projekts; und, um daraus zu lernen, gelöste Fehler mit ihren Korrekturen. Dateien, die git ignoriert, werden nie gesendet. Ihre Antwort gilt für dieses Projekt und diesen Host oder Befehl.</translation>
    </message>
    <message>
        <source>It cites no line of this method.</source>
        <translation>Sie nennt keine Zeile dieser Methode.</translation>
    </message>
    <message>
        <source>The model&apos;s patch</source>
        <translation>Der Patch des Modells</translation>
    </message>
    <message>
        <source>The model&apos;s hypothesis: %1 The patch fits the tests, and may still be wrong. Read it before you apply it.</source>
        <translation>Die Hypothese des Modells: %1 Der Patch passt zu den Tests und kann dennoch falsch sein. Lesen Sie ihn, bevor Sie ihn anwenden.</translation>
    </message>
    <message>
        <source>The failing tests pass in the sandbox even without a patch.</source>
        <translation>Die fehlschlagenden Tests bestehen in der Sandbox auch ohne Patch.</translation>
    </message>
    <message>
        <source>How far to believe the model, from 0 to 1. Above 0.5 its order leads. The default is 0.9, and less for a server on this machine.</source>
        <translation>Wie weit dem Modell geglaubt wird, von 0 bis 1. Über 0.5 führt seine Reihenfolge. Vorgabe ist 0.9, für einen Server auf diesem Rechner weniger.</translation>
    </message>
    <message>
        <source>Patch %1, to %2, was not tried. A patch must change a few lines that the project&apos;s source has, and no test, test setting or ignored file.</source>
        <translation>Patch %1 an %2 wurde nicht erprobt. Ein Patch muss wenige vorhandene Zeilen im Quelltext des Projekts ändern, und keinen Test, keine Testeinstellung und keine ignorierte Datei.</translation>
    </message>
    <message>
        <source>The built-in engine does not suspect it; the model ranks it %1</source>
        <translation>Die integrierte Engine verdächtigt es nicht; das Modell setzt es auf Rang %1</translation>
    </message>
    <message>
        <source>The model asked for %1, which the project&apos;s own source does not have.</source>
        <translation>Das Modell hat %1 angefordert, was der eigene Quelltext des Projekts nicht enthält.</translation>
    </message>
    <message>
        <source>With the model</source>
        <translation>Mit dem Modell</translation>
    </message>
    <message>
        <source>Undoing past fixes, and running the tests on each: %1</source>
        <translation>Frühere Korrekturen werden zurückgenommen und jeweils die Tests ausgeführt: %1</translation>
    </message>
    <message numerus="yes">
        <source>Pinpoint has proven the cause of %n more failure(s), which confirm --proven records:</source>
        <translation>
            <numerusform>Die Zeilensuche hat die Ursache von %n weiteren Fehlschlag bewiesen, den confirm --proven erfasst:</numerusform>
            <numerusform>Die Zeilensuche hat die Ursache von %n weiteren Fehlschlägen bewiesen, die confirm --proven erfasst:</numerusform>
        </translation>
    </message>
    <message>
        <source>No such failure that Pinpoint has proven is waiting to be recorded.</source>
        <translation>Kein solcher von der Zeilensuche bewiesener Fehlschlag wartet darauf, erfasst zu werden.</translation>
    </message>
    <message>
        <source>--history, --proven and --import each find their bugs themselves. Give one alone.</source>
        <translation>--history, --proven und --import finden ihre Fehler jeweils selbst. Geben Sie nur eines davon an.</translation>
    </message>
    <message>
        <source>Record the repository&apos;s newest fixes instead, until there are this many. Each is undone in a sandbox, and kept if tests then fail.</source>
        <translation>Stattdessen die neuesten Korrekturen des Repositorys erfassen, bis es so viele sind. Jede wird in einer Sandbox zurückgenommen und behalten, wenn dann Tests fehlschlagen.</translation>
    </message>
    <message>
        <source>For --history: stop after this long, %1 by default and 0 for never. The same command goes on from there.</source>
        <translation>Für --history: nach dieser Zeit anhalten, standardmäßig %1, bei 0 nie. Derselbe Befehl macht dort weiter.</translation>
    </message>
    <message>
        <source>Record the failures whose cause Pinpoint has proven instead: all, or those whose ids are given.</source>
        <translation>Stattdessen die Fehlschläge erfassen, deren Ursache die Zeilensuche bewiesen hat: alle oder die mit den angegebenen IDs.</translation>
    </message>
    <message>
        <source>Record where a bug was, or find solved bugs in the history.</source>
        <translation>Erfassen, wo ein Fehler lag, oder gelöste Fehler in der Historie finden.</translation>
    </message>
    <message>
        <source>--by-date goes with --memory, and takes the place of --folds and --seeds.</source>
        <translation>--by-date gehört zu --memory und ersetzt --folds und --seeds.</translation>
    </message>
    <message>
        <source>A recorded bug keeps too little of its project to run the tests again.</source>
        <translation>Ein erfasster Fehler bewahrt zu wenig von seinem Projekt, um die Tests erneut auszuführen.</translation>
    </message>
    <message>
        <source>For --memory: learn from the older half of each project&apos;s bugs, and rank the newer half.</source>
        <translation>Für --memory: aus der älteren Hälfte der Fehler jedes Projekts lernen und die neuere bewerten.</translation>
    </message>
    <message>
        <source>[FOLDER...]</source>
        <translation>[ORDNER...]</translation>
    </message>
    <message>
        <source>A project whose solved bugs are taken; by default the current folder. It may be repeated.</source>
        <translation>Ein Projekt, dessen gelöste Fehler verwendet werden; standardmäßig der aktuelle Ordner. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>For a folder with bugs.jsonl instead: the folder that holds each bug&apos;s source, under its id.</source>
        <translation>Stattdessen für einen Ordner mit bugs.jsonl: der Ordner mit dem Quelltext jedes Fehlers, unter dessen ID.</translation>
    </message>
    <message>
        <source>%1 has no solved bug. Record some with faultline-cli confirm --history 20.</source>
        <translation>%1 hat keinen gelösten Fehler. Erfassen Sie welche mit faultline-cli confirm --history 20.</translation>
    </message>
    <message>
        <source>For a model: how many solved bugs to learn from; 5 by default.</source>
        <translation>Für ein Modell: aus wie vielen gelösten Fehlern gelernt wird; standardmäßig 5.</translation>
    </message>
    <message>
        <source>For a model: the most rounds of learning; 3 by default.</source>
        <translation>Für ein Modell: die Höchstzahl der Lernrunden; standardmäßig 3.</translation>
    </message>
    <message>
        <source>[FOLDER...] --out FILE</source>
        <translation>[ORDNER...] --out DATEI</translation>
    </message>
    <message>
        <source>The line “%1” in %2 looked suspect when %3 failed, but was not the cause.</source>
        <translation>Die Zeile „%1“ in %2 wirkte verdächtig, als %3 fehlschlug, war aber nicht die Ursache.</translation>
    </message>
    <message>
        <source>%1 looked suspect when %2 failed, but was not the cause.</source>
        <translation>%1 wirkte verdächtig, als %2 fehlschlug, war aber nicht die Ursache.</translation>
    </message>
    <message>
        <source>Look at %1 first. A change there has broken %2 before.</source>
        <translation>Zuerst %1 ansehen. Eine Änderung dort hat %2 schon einmal scheitern lassen.</translation>
    </message>
    <message>
        <source>From the project&apos;s memory</source>
        <translation>Aus dem Gedächtnis des Projekts</translation>
    </message>
    <message>
        <source>From the project&apos;s memory:</source>
        <translation>Aus dem Gedächtnis des Projekts:</translation>
    </message>
    <message>
        <source>The fix of “%1”:</source>
        <translation>Die Korrektur von „%1“:</translation>
    </message>
    <message>
        <source>No test passes in the sandbox, even with nothing changed.</source>
        <translation>In der Sandbox besteht kein Test, selbst ohne jede Änderung.</translation>
    </message>
    <message>
        <source>%1 is no longer a file that git tracks.</source>
        <translation>%1 ist keine von Git verfolgte Datei mehr.</translation>
    </message>
    <message>
        <source>Running the tests with nothing changed</source>
        <translation>Die Tests laufen ohne jede Änderung</translation>
    </message>
    <message>
        <source>Found %1 of %2. Undoing %3 “%4”</source>
        <translation>%1 von %2 gefunden. %3 „%4“ wird zurückgenommen</translation>
    </message>
    <message>
        <source>%1 is in no git repository with commits, so it has no past fixes.</source>
        <translation>%1 liegt in keinem Git-Repository mit Commits und hat daher keine früheren Korrekturen.</translation>
    </message>
    <message>
        <source>It has not been tried on other bugs, so no gain is claimed for it.</source>
        <translation>An anderen Fehlern wurde es nicht erprobt, daher wird kein Nutzen behauptet.</translation>
    </message>
    <message numerus="yes">
        <source>It moves the fault up within the first ten in %n other solved bug(s), and down in none.</source>
        <translation>
            <numerusform>Es rückt die Fehlerstelle bei %n anderen gelösten Fehler innerhalb der ersten zehn nach oben und bei keinem nach unten.</numerusform>
            <numerusform>Es rückt die Fehlerstelle bei %n anderen gelösten Fehlern innerhalb der ersten zehn nach oben und bei keinem nach unten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for rules</source>
        <translation>Regeln werden gesucht</translation>
    </message>
    <message>
        <source>%1: %2 in %3.</source>
        <translation>%1: %2 in %3.</translation>
    </message>
    <message>
        <source>%1 matches no code.</source>
        <translation>%1 passt auf keinen Code.</translation>
    </message>
    <message>
        <source>%1 matches no code. Did you mean %2?</source>
        <translation>%1 passt auf keinen Code. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>It multiplies the chance of %2 by %1.</source>
        <translation>Es multipliziert die Wahrscheinlichkeit von %2 mit %1.</translation>
    </message>
    <message>
        <source>It divides the chance of %2 by %1.</source>
        <translation>Es teilt die Wahrscheinlichkeit von %2 durch %1.</translation>
    </message>
    <message>
        <source>It ranks %1 as test code.</source>
        <translation>Es stuft %1 als Testcode ein.</translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n class(es).</source>
        <translation>
            <numerusform>Es behält %n Klasse.</numerusform>
            <numerusform>Es behält %n Klassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n method(s).</source>
        <translation>
            <numerusform>Es behält %n Methode.</numerusform>
            <numerusform>Es behält %n Methoden.</numerusform>
        </translation>
    </message>
    <message>
        <source>It shifts all chances a little, by weights that were fitted to solved bugs.</source>
        <translation>Es verschiebt alle Wahrscheinlichkeiten ein wenig, nach Gewichten, die an gelöste Fehler angepasst wurden.</translation>
    </message>
    <message>
        <source>a failing test&apos;s name holds “%1”</source>
        <translation>der Name eines fehlschlagenden Tests „%1“ enthält</translation>
    </message>
    <message>
        <source>the exception&apos;s type holds “%1”</source>
        <translation>der Typ der Ausnahme „%1“ enthält</translation>
    </message>
    <message>
        <source>the message holds “%1”</source>
        <translation>die Meldung „%1“ enthält</translation>
    </message>
    <message>
        <source>a frame&apos;s method or file holds “%1”</source>
        <translation>Methode oder Datei eines Frames „%1“ enthält</translation>
    </message>
    <message>
        <source>It applies when %1.</source>
        <translation>Es gilt, wenn %1.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>You cleared %1 in the review</source>
        <translation>Sie haben %1 in der Analyse entlastet</translation>
    </message>
    <message>
        <source>Named in memory entry %1: “%2”</source>
        <translation>Genannt im Gedächtniseintrag %1: „%2“</translation>
    </message>
    <message>
        <source>There is no solved bug to learn from. Record some with faultline-cli confirm --history 20.</source>
        <translation>Es gibt keinen gelösten Fehler, aus dem sich lernen ließe. Erfassen Sie welche mit faultline-cli confirm --history 20.</translation>
    </message>
    <message numerus="yes">
        <source>%n that look(s) like a feature or a rewrite</source>
        <translation>
            <numerusform>%n, der nach neuer Funktion oder Umbau aussieht</numerusform>
            <numerusform>%n, die nach neuer Funktion oder Umbau aussehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n that no test notices</source>
        <translation>
            <numerusform>%n, den kein Test bemerkt</numerusform>
            <numerusform>%n, die kein Test bemerkt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n that repeat(s) another</source>
        <translation>
            <numerusform>%n, der einen anderen wiederholt</numerusform>
            <numerusform>%n, die andere wiederholen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whose tests cannot be run</source>
        <translation>
            <numerusform>%n, dessen Tests sich nicht ausführen lassen</numerusform>
            <numerusform>%n, deren Tests sich nicht ausführen lassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Commits left out: %1.</source>
        <translation>Ausgelassene Commits: %1.</translation>
    </message>
    <message>
        <source>The time ran out. The same search goes on from here.</source>
        <translation>Die Zeit ist abgelaufen. Dieselbe Suche macht hier weiter.</translation>
    </message>
    <message>
        <source>No other of the last %1 commits changes a few lines of code and a test, as a fix does.</source>
        <translation>Kein weiterer der letzten %1 Commits ändert wie eine Korrektur wenige Codezeilen und einen Test.</translation>
    </message>
    <message numerus="yes">
        <source>Recorded %n solved bug(s).</source>
        <translation>
            <numerusform>%n gelöster Fehler erfasst.</numerusform>
            <numerusform>%n gelöste Fehler erfasst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n had been recorded before.</source>
        <translation>
            <numerusform>%n war schon erfasst.</numerusform>
            <numerusform>%n waren schon erfasst.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tests could not be run at %1</source>
        <translation>Die Tests ließen sich nicht ausführen bei %1</translation>
    </message>
    <message>
        <source>An entry is a piece of advice for the next bug. It appears in the review of each failure that it applies to, and its rule moves suspects. None has any effect until you approve it.</source>
        <translation>Ein Eintrag ist ein Rat für den nächsten Fehler. Er erscheint in der Analyse jedes Fehlschlags, für den er gilt, und seine Regel verschiebt Verdächtige. Keiner wirkt, bevor Sie ihn genehmigen.</translation>
    </message>
    <message>
        <source>Start with “Find Past Bugs”, which turns the fixes in your git history into solved bugs. A failure like one of those then shows its fix. You can also write an entry yourself.</source>
        <translation>Beginnen Sie mit „Frühere Fehler finden“, das aus den Korrekturen Ihrer Git-Historie gelöste Fehler macht. Ein ähnlicher Fehlschlag zeigt dann deren Korrektur. Sie können auch selbst einen Eintrag schreiben.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was er bewirkt</translation>
    </message>
    <message>
        <source>It is shown in the review and beside the code that it names, and a model reads it. It changes no built-in rank.</source>
        <translation>Er erscheint in der Analyse und neben dem Code, den er nennt, und ein Modell liest ihn. Er ändert keinen integrierten Rang.</translation>
    </message>
    <message>
        <source>Pinpoint has proven this cause. Record it, unless it was only a slip in unfinished work.</source>
        <translation>Die Zeilensuche hat diese Ursache bewiesen. Erfassen Sie sie, sofern es nicht nur ein Versehen in unfertiger Arbeit war.</translation>
    </message>
    <message>
        <source>A solved bug like this one</source>
        <translation>Ein ähnlicher gelöster Fehler</translation>
    </message>
    <message>
        <source>Its fault was in %1.</source>
        <translation>Seine Fehlerstelle lag in %1.</translation>
    </message>
    <message>
        <source>Add what you know. Code that you name ranks higher, unless you say that it is not the problem.</source>
        <translation>Ergänzen Sie, was Sie wissen. Genannter Code rangiert höher, außer Sie schreiben, dass er nicht das Problem ist.</translation>
    </message>
    <message>
        <source>Your words raise %1.</source>
        <translation>Ihr Text stuft %1 höher.</translation>
    </message>
    <message>
        <source>Your words lower %1.</source>
        <translation>Ihr Text stuft %1 tiefer.</translation>
    </message>
    <message>
        <source>Your words name none of the suspects.</source>
        <translation>Ihr Text nennt keinen der Verdächtigen.</translation>
    </message>
    <message>
        <source>Stopped. The bugs found so far are kept, and the same command goes on from here.</source>
        <translation>Angehalten. Die bisher gefundenen Fehler bleiben erhalten, und derselbe Befehl macht hier weiter.</translation>
    </message>
    <message>
        <source>--%1 goes with --history.</source>
        <translation>--%1 gehört zu --history.</translation>
    </message>
    <message numerus="yes">
        <source>These conditions hold for %1 of the %n solved bug(s).</source>
        <translation>
            <numerusform>Diese Bedingungen gelten für %1 von %n gelösten Fehler.</numerusform>
            <numerusform>Diese Bedingungen gelten für %1 der %n gelösten Fehler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whose bug you have had Faultline forget</source>
        <translation>
            <numerusform>%n, dessen Fehler Faultline vergessen sollte</numerusform>
            <numerusform>%n, deren Fehler Faultline vergessen sollte</numerusform>
        </translation>
    </message>
    <message>
        <source>It was learned from:</source>
        <translation>Gelernt wurde er aus:</translation>
    </message>
    <message>
        <source>The ranker kept suspecting the method in vain. Luck alone would do that less than 1 time in %1.</source>
        <translation>Der Ranker hat die Methode immer wieder vergeblich verdächtigt. Durch Zufall allein geschähe das in weniger als 1 von %1 Fällen.</translation>
    </message>
    <message>
        <source>%1 failed with that bug too</source>
        <translation>%1 schlug auch bei jenem Fehler fehl</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from memory</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>What the engine may see: all (the default), whole-run, report, trace, names, message. This and --level take several, separated by commas.</source>
        <translation>Was die Engine sehen darf: all (Standard), whole-run, report, trace, names, message. Dies und --level nehmen mehrere, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>%1 and none of %2 passing</source>
        <translation>%1 und keinem von %2 bestandenen</translation>
    </message>
    <message>
        <source>%1 and %2 of %3 passing</source>
        <translation>%1 und %2 von %3 bestandenen</translation>
    </message>
    <message>
        <source>Line %1 is run by %2</source>
        <translation>Zeile %1 lief in %2</translation>
    </message>
    <message>
        <source>The test calls it in a statement that leads up to the one that fails</source>
        <translation>Der Test ruft es in einer Anweisung auf, die zur fehlschlagenden hinführt</translation>
    </message>
    <message>
        <source>A failing test calls it</source>
        <translation>Ein fehlgeschlagener Test ruft es auf</translation>
    </message>
    <message>
        <source>A helper of a failing test calls it</source>
        <translation>Eine Hilfsfunktion eines fehlgeschlagenen Tests ruft es auf</translation>
    </message>
    <message>
        <source>A failing test calls %1, which calls it</source>
        <translation>Ein fehlgeschlagener Test ruft %1 auf, und von dort wird es aufgerufen</translation>
    </message>
    <message>
        <source>%1 calls it, and line %2 there is run by %3</source>
        <translation>%1 ruft es auf, und Zeile %2 dort lief in %3</translation>
    </message>
    <message>
        <source>It changes %1, which %2 reads, and the test calls that in the statement that fails</source>
        <translation>Es ändert %1, was %2 liest, und das ruft der Test in der fehlschlagenden Anweisung auf</translation>
    </message>
    <message>
        <source>A failing test&apos;s class or file has %1 of the %2 passing tests that run it</source>
        <translation>In der Klasse oder Datei eines fehlgeschlagenen Tests stehen %1 der %2 bestandenen Tests, die es ausführen</translation>
    </message>
    <message>
        <source>Tests named much like a failing one make up %1 of the %2 passing tests that run it</source>
        <translation>%1 der %2 bestandenen Tests, die es ausführen, heißen ähnlich wie ein fehlgeschlagener</translation>
    </message>
    <message>
        <source>It holds the text “%1”, which is in a failure&apos;s message</source>
        <translation>Es enthält den Text „%1“, der in der Meldung eines Fehlschlags steht</translation>
    </message>
    <message>
        <source>It and a failing test both use %1</source>
        <translation>Es verwendet %1, ebenso wie ein fehlgeschlagener Test</translation>
    </message>
    <message>
        <source>It holds %1, which is in the text that a failing test works with</source>
        <translation>Es enthält %1, was im Text vorkommt, mit dem ein fehlgeschlagener Test arbeitet</translation>
    </message>
    <message>
        <source>The passing test that runs the most similar code does not run line %1</source>
        <translation>Der bestandene Test, der den ähnlichsten Code ausführt, führt Zeile %1 nicht aus</translation>
    </message>
    <message>
        <source>A failing test&apos;s path through it is rare: its lines are run together in %1 of the %2 passing tests that enter it</source>
        <translation>Der Weg eines fehlgeschlagenen Tests hindurch ist selten: Seine Zeilen laufen zusammen in %1 der %2 bestandenen Tests, die es betreten</translation>
    </message>
    <message>
        <source>%1 reads it, in a file that failing tests run</source>
        <translation>%1 liest es, in einer Datei, die fehlgeschlagene Tests ausführen</translation>
    </message>
    <message>
        <source>It is a part of %1, which failing tests depend on</source>
        <translation>Es ist ein Teil von %1, wovon fehlgeschlagene Tests abhängen</translation>
    </message>
    <message>
        <source>%1 reads it, and line %2 there is run by %3</source>
        <translation>%1 liest es, und Zeile %2 dort lief in %3</translation>
    </message>
    <message>
        <source>Failing tests reach this condition, but run nothing that it guards</source>
        <translation>Fehlgeschlagene Tests erreichen diese Bedingung, führen aber nichts aus, was von ihr abhängt</translation>
    </message>
    <message>
        <source>Its name shares %1 with a failing test&apos;s name</source>
        <translation>Sein Name teilt %1 mit dem Namen eines fehlgeschlagenen Tests</translation>
    </message>
    <message>
        <source>Its code shares %1 with a failing test&apos;s name</source>
        <translation>Sein Code teilt %1 mit dem Namen eines fehlgeschlagenen Tests</translation>
    </message>
    <message>
        <source>Its code shares %1 with a failure&apos;s message</source>
        <translation>Sein Code teilt %1 mit der Meldung eines Fehlschlags</translation>
    </message>
    <message>
        <source>Its code shares %1 with a failing test&apos;s code</source>
        <translation>Sein Code teilt %1 mit dem Code eines fehlgeschlagenen Tests</translation>
    </message>
    <message>
        <source>A failing test is in %1, which is named after %2</source>
        <translation>Ein fehlgeschlagener Test steht in %1, benannt nach %2</translation>
    </message>
    <message>
        <source>In the same file, %1 has a line that more failing than passing tests run</source>
        <translation>In derselben Datei hat %1 eine Zeile, die mehr fehlgeschlagene als bestandene Tests ausführen</translation>
    </message>
    <message>
        <source>Failing tests leave the usual path here: the passing tests drop from %1 at line %2 to %3 at line %4</source>
        <translation>Fehlgeschlagene Tests verlassen hier den üblichen Weg: Die bestandenen Tests sinken von %1 in Zeile %2 auf %3 in Zeile %4</translation>
    </message>
    <message>
        <source>It is on the stack of an exception that a failing test logged</source>
        <translation>Es steht im Stack einer Ausnahme, die ein fehlgeschlagener Test protokolliert hat</translation>
    </message>
    <message>
        <source>It is on a failure&apos;s stack</source>
        <translation>Es steht im Stack eines Fehlschlags</translation>
    </message>
    <message>
        <source>A failing test waits for an exception, and this method can throw one</source>
        <translation>Ein fehlgeschlagener Test wartet auf eine Ausnahme, und diese Methode kann eine auslösen</translation>
    </message>
    <message>
        <source>It decides whether line %1 runs, which is on a failure&apos;s stack</source>
        <translation>Es entscheidet, ob Zeile %1 läuft, die im Stack eines Fehlschlags steht</translation>
    </message>
    <message>
        <source>It sets %1 for line %2, which is on a failure&apos;s stack</source>
        <translation>Es setzt %1 für Zeile %2, die im Stack eines Fehlschlags steht</translation>
    </message>
    <message>
        <source>%1 calls it before line %2, which is on a failure&apos;s stack</source>
        <translation>%1 ruft es vor Zeile %2 auf, die im Stack eines Fehlschlags steht</translation>
    </message>
    <message>
        <source>This file is not in the project&apos;s folder, so its code could not be looked at</source>
        <translation>Diese Datei liegt nicht im Projektordner, daher konnte ihr Code nicht betrachtet werden</translation>
    </message>
    <message>
        <source>Raised because no other method has a line that every failing test runs and no passing test does</source>
        <translation>Höher eingestuft, weil keine andere Methode eine Zeile hat, die jeder fehlgeschlagene und kein bestandener Test ausführt</translation>
    </message>
    <message>
        <source>The class %1 has no %2, which a failing test needs</source>
        <translation>Der Klasse %1 fehlt %2, was ein fehlgeschlagener Test braucht</translation>
    </message>
    <message>
        <source>Name at least one git repository.</source>
        <translation>Nennen Sie mindestens ein Git-Repository.</translation>
    </message>
    <message>
        <source>No small commit there says that it fixes a bug.</source>
        <translation>Kein kleiner Commit dort sagt, dass er einen Fehler behebt.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, with the examples of %n fix(es).</source>
        <translation>
            <numerusform>%1 geschrieben, mit den Beispielen aus %n Korrektur.</numerusform>
            <numerusform>%1 geschrieben, mit den Beispielen aus %n Korrekturen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file to write, with a line of JSON for each example.</source>
        <translation>Die zu schreibende Datei, mit einer Zeile JSON je Beispiel.</translation>
    </message>
    <message>
        <source>How many fixes to take from each repository; 1500 by default.</source>
        <translation>Wie viele Korrekturen je Repository genommen werden; standardmäßig 1500.</translation>
    </message>
    <message>
        <source>REPOSITORY... --out FILE</source>
        <translation>REPOSITORY... --out DATEI</translation>
    </message>
    <message>
        <source>Gather examples for the views model from fixing commits.</source>
        <translation>Beispiele für das Sichten-Modell aus Korrektur-Commits sammeln.</translation>
    </message>
    <message>
        <source>Score the best statements from four views: by the model if one is named, or else by a built-in network.</source>
        <translation>Die besten Anweisungen aus vier Sichten bewerten: durch das Modell, wenn eines genannt ist, sonst durch ein eingebautes Netz.</translation>
    </message>
    <message>
        <source>The controls hold: a perfect feature improves %1 of 5 formulas, and random weights %2.</source>
        <translation>Die Kontrollen halten: Ein perfektes Merkmal verbessert %1 von 5 Formeln, zufällige Gewichte %2.</translation>
    </message>
    <message>
        <source>The controls fail, so that verdict says little: a perfect feature improves %1 of 5 formulas, and random weights %2.</source>
        <translation>Die Kontrollen versagen, daher sagt dieses Urteil wenig: Ein perfektes Merkmal verbessert %1 von 5 Formeln, zufällige Gewichte %2.</translation>
    </message>
    <message>
        <source>Lines, ties by chance</source>
        <translation>Zeilen, Gleichstand zufällig</translation>
    </message>
    <message>
        <source>Lines, ties against</source>
        <translation>Zeilen, Gleichstand ungünstig</translation>
    </message>
    <message>
        <source>Methods, ties by chance</source>
        <translation>Methoden, Gleichstand zufällig</translation>
    </message>
    <message>
        <source>Methods, ties against</source>
        <translation>Methoden, Gleichstand ungünstig</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>Bewertet</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Gewichtet</translation>
    </message>
    <message>
        <source>Ranked, Weighted: of the code that the failing tests run, the share with a score, and with a feature&apos;s weight.</source>
        <translation>Bewertet, Gewichtet: vom Code, den die fehlgeschlagenen Tests ausführen, der Anteil mit einem Wert und der mit dem Gewicht eines Merkmals.</translation>
    </message>
    <message>
        <source>Reading the fixes of %1: %2 so far</source>
        <translation>Korrekturen von %1 werden gelesen: bisher %2</translation>
    </message>
    <message>
        <source>a wrong condition</source>
        <translation>eine falsche Bedingung</translation>
    </message>
    <message>
        <source>a call of the wrong function</source>
        <translation>ein Aufruf der falschen Funktion</translation>
    </message>
    <message>
        <source>a wrong argument</source>
        <translation>ein falsches Argument</translation>
    </message>
    <message>
        <source>a wrong value</source>
        <translation>ein falscher Wert</translation>
    </message>
    <message>
        <source>a missing check next to it</source>
        <translation>eine fehlende Prüfung daneben</translation>
    </message>
    <message>
        <source>a missing statement next to it</source>
        <translation>eine fehlende Anweisung daneben</translation>
    </message>
    <message>
        <source>a statement that should not be there</source>
        <translation>eine überflüssige Anweisung</translation>
    </message>
    <message>
        <source>a statement in the wrong place</source>
        <translation>eine Anweisung an der falschen Stelle</translation>
    </message>
    <message>
        <source>it is not a views model.</source>
        <translation>es ist kein Sichten-Modell.</translation>
    </message>
    <message>
        <source>Compare the ranks of lines and methods with and without --features and --mutants, for five formulas and the built-in engine.</source>
        <translation>Die Ränge von Zeilen und Methoden mit und ohne --features und --mutants vergleichen, für fünf Formeln und die integrierte Engine.</translation>
    </message>
    <message>
        <source>It holds %1, which the expected value has and the actual one lacks</source>
        <translation>Es enthält %1, was der erwartete Wert hat und dem tatsächlichen fehlt</translation>
    </message>
    <message>
        <source>It holds %1, which the actual value has and the expected one lacks</source>
        <translation>Es enthält %1, was der tatsächliche Wert hat und dem erwarteten fehlt</translation>
    </message>
    <message>
        <source>If the fault is here, past fixes in other projects suggest %1</source>
        <translation>Liegt der Fehler hier, ist es nach früheren Korrekturen in anderen Projekten vermutlich %1</translation>
    </message>
    <message>
        <source>This project has no solved bugs. confirm --history finds them in its git history.</source>
        <translation>Dieses Projekt hat keine gelösten Fehler. confirm --history findet sie in seiner Git-Historie.</translation>
    </message>
    <message>
        <source>Say where the exercises come from: --solved, --plant, or saved exercises.</source>
        <translation>Geben Sie an, woher die Übungen kommen: --solved, --plant oder gespeicherte Übungen.</translation>
    </message>
    <message>
        <source>Planting faults, and running the tests on each: %1</source>
        <translation>Fehler werden eingebaut und jeweils getestet: %1</translation>
    </message>
    <message>
        <source>These files of the project go with it: %1.</source>
        <translation>Diese Dateien des Projekts gehen mit: %1.</translation>
    </message>
    <message>
        <source>The file for the students. The answer key is written beside it.</source>
        <translation>Die Datei für die Lernenden. Der Lösungsschlüssel wird daneben geschrieben.</translation>
    </message>
    <message>
        <source>Use these solved bugs, separated by commas, or all.</source>
        <translation>Diese gelösten Fehler verwenden, durch Kommas getrennt, oder all.</translation>
    </message>
    <message>
        <source>ids</source>
        <translation>IDs</translation>
    </message>
    <message>
        <source>Plant this many faults. That happens in a sandbox, so your files stay as they are.</source>
        <translation>So viele Fehler einbauen. Das geschieht in einer Sandbox; Ihre Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Stop planting after this long: %1 by default, 0 for never.</source>
        <translation>Das Einbauen nach dieser Zeit beenden: standardmäßig %1, 0 für nie.</translation>
    </message>
    <message>
        <source>Plant the same faults as before with this number. By default they are new each time.</source>
        <translation>Dieselben Fehler einbauen wie zuvor mit dieser Zahl. Standardmäßig sind es jedes Mal neue.</translation>
    </message>
    <message>
        <source>Put the answers in the students&apos; file, so that they can check their picks.</source>
        <translation>Die Lösungen in die Datei der Lernenden schreiben, damit sie ihre Wahl prüfen können.</translation>
    </message>
    <message>
        <source>What students see at first: any of %1, or none, which is the default.</source>
        <translation>Was die Lernenden anfangs sehen: beliebige von %1 oder none, die Vorgabe.</translation>
    </message>
    <message>
        <source>Which of those they can open: ranking, heat and reasons by default. Only practice has file and method.</source>
        <translation>Welche davon sie öffnen können: standardmäßig ranking, heat und reasons. file und method gibt es nur zum Üben.</translation>
    </message>
    <message>
        <source>What to call the homework.</source>
        <translation>Wie die Hausaufgabe heißen soll.</translation>
    </message>
    <message>
        <source>What the students are asked to do.</source>
        <translation>Was die Lernenden tun sollen.</translation>
    </message>
    <message>
        <source>[EXERCISE...]</source>
        <translation>[ÜBUNG...]</translation>
    </message>
    <message>
        <source>Make homework from solved bugs, planted faults or saved exercises.</source>
        <translation>Eine Hausaufgabe aus gelösten Fehlern, eingebauten Fehlern oder gespeicherten Übungen erstellen.</translation>
    </message>
    <message>
        <source>--save-prompts goes with --save.</source>
        <translation>--save-prompts gehört zu --save.</translation>
    </message>
    <message>
        <source>With --save: keep the model&apos;s prompts and replies, so that a class can step through them.</source>
        <translation>Mit --save: Prompts und Antworten des Modells behalten, damit eine Klasse sie durchgehen kann.</translation>
    </message>
    <message>
        <source>Name the answer key, and then the folder or archive of hand-ins.</source>
        <translation>Nennen Sie den Lösungsschlüssel und dann den Ordner oder das Archiv der Abgaben.</translation>
    </message>
    <message>
        <source>KEY HAND-INS</source>
        <translation>SCHLÜSSEL ABGABEN</translation>
    </message>
    <message>
        <source>Turn a folder or archive of hand-ins into a CSV of marks.</source>
        <translation>Einen Ordner oder ein Archiv mit Abgaben in eine CSV-Datei mit Bewertungen verwandeln.</translation>
    </message>
    <message>
        <source>Write the CSV to this file instead of printing it.</source>
        <translation>Die CSV-Daten in diese Datei schreiben, statt sie auszugeben.</translation>
    </message>
    <message>
        <source>Look at %1 first. It was at fault in “%2”.</source>
        <translation>Zuerst %1 ansehen. Dort lag der Fehler bei „%2“.</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>%1-Score</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>%1 score %2</source>
        <translation>%1-Score %2</translation>
    </message>
    <message>
        <source>chance %1</source>
        <translation>Wahrscheinlichkeit %1</translation>
    </message>
    <message>
        <source>which tests ran it</source>
        <translation>welche Tests es ausgeführt haben</translation>
    </message>
    <message>
        <source>the most similar passing tests</source>
        <translation>die ähnlichsten bestandenen Tests</translation>
    </message>
    <message>
        <source>the stack trace</source>
        <translation>der Stacktrace</translation>
    </message>
    <message>
        <source>words shared with the failure</source>
        <translation>gemeinsame Wörter mit dem Fehlschlag</translation>
    </message>
    <message>
        <source>values shared with the failure</source>
        <translation>gemeinsame Werte mit dem Fehlschlag</translation>
    </message>
    <message>
        <source>the calls that lead to it</source>
        <translation>die Aufrufe, die dorthin führen</translation>
    </message>
    <message>
        <source>the data that it reads and writes</source>
        <translation>die Daten, die es liest und schreibt</translation>
    </message>
    <message>
        <source>its size and kind of code</source>
        <translation>Größe und Art des Codes</translation>
    </message>
    <message>
        <source>%1 is left out, as a homework has at most %2 exercises.</source>
        <translation>%1 entfällt, da eine Hausaufgabe höchstens %2 Übungen hat.</translation>
    </message>
    <message>
        <source>%1 is left out, as no test fails in it.</source>
        <translation>%1 entfällt, da darin kein Test fehlschlägt.</translation>
    </message>
    <message>
        <source>%1 is left out, as it names no faulty line in a file that may be handed on.</source>
        <translation>%1 entfällt, da es keine fehlerhafte Zeile in einer Datei nennt, die weitergegeben werden darf.</translation>
    </message>
    <message>
        <source>%1 is left out, as students could find an answer by comparing its source with that of %2.</source>
        <translation>%1 entfällt, da ein Vergleich seines Quelltexts mit dem von %2 eine Lösung verraten würde.</translation>
    </message>
    <message>
        <source>Right. The fault is in this statement.</source>
        <translation>Richtig. Der Fehler liegt in dieser Anweisung.</translation>
    </message>
    <message>
        <source>Near. The fault is close by, but in another statement.</source>
        <translation>Nah dran. Der Fehler liegt in der Nähe, aber in einer anderen Anweisung.</translation>
    </message>
    <message>
        <source>Wrong. The fault is somewhere else.</source>
        <translation>Falsch. Der Fehler liegt woanders.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>sie ist leer.</translation>
    </message>
    <message>
        <source>it is not a hand-in that Faultline saved.</source>
        <translation>sie ist keine von Faultline gespeicherte Abgabe.</translation>
    </message>
    <message>
        <source>it is not an answer key. That was written beside the homework, and its name ends in .key.json.</source>
        <translation>sie ist kein Lösungsschlüssel. Der wurde neben die Hausaufgabe geschrieben, und sein Name endet auf .key.json.</translation>
    </message>
    <message>
        <source>it is not a homework that Faultline made.</source>
        <translation>sie ist keine von Faultline erstellte Hausaufgabe.</translation>
    </message>
    <message>
        <source>The ranking</source>
        <translation>Die Rangliste</translation>
    </message>
    <message>
        <source>The heat</source>
        <translation>Die Färbung</translation>
    </message>
    <message>
        <source>The reasons</source>
        <translation>Die Gründe</translation>
    </message>
    <message>
        <source>The faulty file</source>
        <translation>Die fehlerhafte Datei</translation>
    </message>
    <message>
        <source>The faulty method</source>
        <translation>Die fehlerhafte Methode</translation>
    </message>
    <message>
        <source>Planting faults needs passing tests with per-test coverage, and the run in the sandbox gave none.</source>
        <translation>Zum Einbauen von Fehlern braucht es bestandene Tests mit Abdeckung je Test, und der Lauf in der Sandbox ergab keine.</translation>
    </message>
    <message>
        <source>Planted %1 of %2. Trying %3</source>
        <translation>%1 von %2 eingebaut. Versuch mit %3</translation>
    </message>
    <message>
        <source>the fault planted at %1</source>
        <translation>der bei %1 eingebaute Fehler</translation>
    </message>
    <message numerus="yes">
        <source>Nothing new is proposed: no rule helps enough of the %n solved bug(s) to rule out chance. That often takes 40 or more. A failure like one of them shows its fix all the same, and you can write an entry on any of them yourself.</source>
        <translation>
            <numerusform>Nichts Neues wird vorgeschlagen: Keine Regel hilft bei dem %n gelösten Fehler genug, um Zufall auszuschließen. Oft braucht es 40 oder mehr. Ein ähnlicher Fehlschlag zeigt trotzdem seine Korrektur, und Sie können selbst einen Eintrag dazu schreiben.</numerusform>
            <numerusform>Nichts Neues wird vorgeschlagen: Keine Regel hilft bei genug der %n gelösten Fehler, um Zufall auszuschließen. Oft braucht es 40 oder mehr. Ein ähnlicher Fehlschlag zeigt trotzdem die Korrektur, und Sie können zu jedem selbst einen Eintrag schreiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 faults could be planted before the time or the suitable code ran out.</source>
        <translation>%1 von %2 Fehlern ließen sich einbauen, bevor die Zeit oder der geeignete Code ausging.</translation>
    </message>
    <message>
        <source>Making an exercise of %1</source>
        <translation>Aus %1 wird eine Übung</translation>
    </message>
    <message>
        <source>Only homework for practice can name the faulty file or method, as that is a part of the answer.</source>
        <translation>Nur eine Hausaufgabe zum Üben kann die fehlerhafte Datei oder Methode nennen, denn das ist ein Teil der Lösung.</translation>
    </message>
    <message>
        <source>There is no exercise to set.</source>
        <translation>Es gibt keine Übung zu stellen.</translation>
    </message>
    <message>
        <source>Packing the exercises</source>
        <translation>Die Übungen werden gepackt</translation>
    </message>
    <message>
        <source>%1 is the key of an earlier homework, which cannot be marked without it. Choose another name, or delete it.</source>
        <translation>%1 ist der Schlüssel einer früheren Hausaufgabe, die sich ohne ihn nicht bewerten lässt. Wählen Sie einen anderen Namen, oder löschen Sie ihn.</translation>
    </message>
    <message numerus="yes">
        <source>Give %1 to your students. It has %n exercise(s). Keep %2 to yourself: it has the answers, and marking needs it.</source>
        <translation>
            <numerusform>Geben Sie %1 an die Lernenden. Die Datei enthält %n Übung. Behalten Sie %2 für sich: Darin stehen die Lösungen, die zum Bewerten nötig sind.</numerusform>
            <numerusform>Geben Sie %1 an die Lernenden. Die Datei enthält %n Übungen. Behalten Sie %2 für sich: Darin stehen die Lösungen, die zum Bewerten nötig sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>it is too large for a hand-in.</source>
        <translation>sie ist zu groß für eine Abgabe.</translation>
    </message>
    <message>
        <source>it is the homework itself, which holds no answers of the student.</source>
        <translation>sie ist die Hausaufgabe selbst und enthält keine Antworten.</translation>
    </message>
    <message>
        <source>it is a hand-in by “%1” for another homework, “%2”.</source>
        <translation>sie ist eine Abgabe von „%1“ zu einer anderen Hausaufgabe, „%2“.</translation>
    </message>
    <message>
        <source>%1: there is no such folder.</source>
        <translation>%1: Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>%1: it holds more than %2 files. Is that the folder of hand-ins?</source>
        <translation>%1: Er enthält mehr als %2 Dateien. Ist das der Ordner der Abgaben?</translation>
    </message>
    <message>
        <source>it holds no hand-in.</source>
        <translation>sie enthält keine Abgabe.</translation>
    </message>
    <message numerus="yes">
        <source>Marked %n hand-in(s).</source>
        <translation>
            <numerusform>%n Abgabe bewertet.</numerusform>
            <numerusform>%n Abgaben bewertet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n Datei ließ sich nicht lesen.</numerusform>
            <numerusform>%n Dateien ließen sich nicht lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These names are on several hand-ins, and have a row for each: %1.</source>
        <translation>Diese Namen stehen auf mehreren Abgaben und haben für jede eine Zeile: %1.</translation>
    </message>
    <message>
        <source>%1: it holds no files.</source>
        <translation>%1: Er enthält keine Dateien.</translation>
    </message>
    <message>
        <source>The answer is hidden, not locked; Teaching ▸ Make Homework can leave it out. Your notes and verdicts go with the file. Which lines you changed, and what Pinpoint found, do not.</source>
        <translation>Die Antwort ist verborgen, nicht gesperrt; Lehre ▸ Hausaufgabe erstellen kann sie weglassen. Ihre Notizen und Urteile gehen mit der Datei. Welche Zeilen Sie geändert haben und was die Zeilensuche fand, geht nicht mit.</translation>
    </message>
    <message>
        <source>Failure</source>
        <comment>glossary</comment>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>A test that failed, with its message and its stack trace.</source>
        <translation>Ein fehlgeschlagener Test mit seiner Meldung und seinem Stacktrace.</translation>
    </message>
    <message>
        <source>Fault</source>
        <comment>glossary</comment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The code that is wrong. One fault can cause many failures.</source>
        <translation>Der Code, der falsch ist. Ein Fehler kann viele Fehlschläge verursachen.</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>glossary</comment>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Failures that probably have one cause. A group can be ranked by itself.</source>
        <translation>Fehlschläge, die wohl eine Ursache haben. Eine Gruppe kann eine eigene Rangliste bekommen.</translation>
    </message>
    <message>
        <source>Suspect</source>
        <comment>glossary</comment>
        <translation>Verdächtiger</translation>
    </message>
    <message>
        <source>A line, method, class or file that may hold the fault.</source>
        <translation>Eine Zeile, Methode, Klasse oder Datei, in der der Fehler liegen kann.</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>glossary</comment>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>How often the fault was in a suspect like this one, on bugs whose fix is known. It is always a percentage. On a project that is unlike those, it can be too high.</source>
        <translation>Wie oft der Fehler in einem solchen Verdächtigen lag, gemessen an Fehlern mit bekannter Korrektur. Sie steht immer in Prozent. Bei einem ganz anderen Projekt kann sie zu hoch sein.</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>glossary</comment>
        <translation>Score</translation>
    </message>
    <message>
        <source>What a formula such as Ochiai makes of the coverage. It orders suspects, but is no chance.</source>
        <translation>Was eine Formel wie Ochiai aus der Abdeckung errechnet. Er ordnet die Verdächtigen, ist aber keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Heat</source>
        <comment>glossary</comment>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>The colour of a chance or a score. The same chance has the same colour on every page.</source>
        <translation>Die Farbe einer Wahrscheinlichkeit oder eines Scores. Dieselbe Wahrscheinlichkeit hat auf jeder Seite dieselbe Farbe.</translation>
    </message>
    <message>
        <source>Guess</source>
        <comment>glossary</comment>
        <translation>Vermutung</translation>
    </message>
    <message>
        <source>The first suspect of a ranking. No test has been run to check it.</source>
        <translation>Der erste Verdächtige einer Rangliste. Kein Test wurde ausgeführt, um ihn zu prüfen.</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>glossary</comment>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>An experiment has shown the cause, as when undoing one change mends the failing tests.</source>
        <translation>Ein Experiment hat die Ursache gezeigt, etwa wenn die Rücknahme einer Änderung die Tests bestehen lässt.</translation>
    </message>
    <message>
        <source>Per-test coverage</source>
        <comment>glossary</comment>
        <translation>Abdeckung je Test</translation>
    </message>
    <message>
        <source>A record of which lines each test ran. Run Tests makes it.</source>
        <translation>Eine Aufzeichnung, welche Zeilen jeder Test ausgeführt hat. „Tests ausführen“ erstellt sie.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <comment>glossary</comment>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>That record as a table of lines and tests, with each test&apos;s outcome.</source>
        <translation>Diese Aufzeichnung als Tabelle aus Zeilen und Tests, mit dem Ergebnis jedes Tests.</translation>
    </message>
    <message>
        <source>Bug review</source>
        <comment>glossary</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The first stage. It says what failed, and how.</source>
        <translation>Die erste Stufe. Sie sagt, was fehlschlug und wie.</translation>
    </message>
    <message>
        <source>Condensation</source>
        <comment>glossary</comment>
        <translation>Eingrenzung</translation>
    </message>
    <message>
        <source>The second stage. It narrows the code down to a few classes and methods.</source>
        <translation>Die zweite Stufe. Sie grenzt den Code auf wenige Klassen und Methoden ein.</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <comment>glossary</comment>
        <translation>Bestätigung</translation>
    </message>
    <message>
        <source>The third stage. It puts the suspects in order and gives reasons. Despite its name, its result is a guess.</source>
        <translation>Die dritte Stufe. Sie ordnet die Verdächtigen und nennt Gründe. Trotz des Namens ist ihr Ergebnis eine Vermutung.</translation>
    </message>
    <message>
        <source>Pinpoint</source>
        <comment>glossary</comment>
        <translation>Zeilensuche</translation>
    </message>
    <message>
        <source>The experiments that test a guess: other orders of the tests, earlier commits, and small changes to the code.</source>
        <translation>Die Experimente, die eine Vermutung prüfen: andere Reihenfolgen der Tests, frühere Commits und kleine Änderungen am Code.</translation>
    </message>
    <message>
        <source>Mutant</source>
        <comment>glossary</comment>
        <translation>Mutant</translation>
    </message>
    <message>
        <source>A small change to one line. If it mends the failing tests, the fault is probably there.</source>
        <translation>Eine kleine Änderung an einer Zeile. Lässt sie die Tests bestehen, liegt der Fehler wohl dort.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <comment>glossary</comment>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Where experiments run. Changed code cannot alter your files from there.</source>
        <translation>Dort laufen die Experimente. Geänderter Code kann von dort aus Ihre Dateien nicht verändern.</translation>
    </message>
    <message>
        <source>MemFL</source>
        <comment>glossary</comment>
        <translation>MemFL</translation>
    </message>
    <message>
        <source>A method in which a language model goes through the three stages, with the project&apos;s memory.</source>
        <translation>Ein Verfahren, bei dem ein Sprachmodell mit dem Gedächtnis des Projekts die drei Stufen durchläuft.</translation>
    </message>
    <message>
        <source>Static memory</source>
        <comment>glossary</comment>
        <translation>Statisches Gedächtnis</translation>
    </message>
    <message>
        <source>Summaries of the project and of its classes. They are on the Memory page, under Summaries.</source>
        <translation>Kurzfassungen des Projekts und seiner Klassen. Sie stehen auf der Seite Gedächtnis unter Kurzfassungen.</translation>
    </message>
    <message>
        <source>Dynamic memory</source>
        <comment>glossary</comment>
        <translation>Dynamisches Gedächtnis</translation>
    </message>
    <message>
        <source>Advice from solved bugs. Each piece is an entry, which has no effect until a person approves it.</source>
        <translation>Ratschläge aus gelösten Fehlern. Jeder ist ein Eintrag, der erst wirkt, wenn ein Mensch ihn freigibt.</translation>
    </message>
    <message>
        <source>Solved bug</source>
        <comment>glossary</comment>
        <translation>Gelöster Fehler</translation>
    </message>
    <message>
        <source>A past failure with its fault and its fix. Entries are learned from solved bugs, and homework is made of them.</source>
        <translation>Ein früherer Fehlschlag mit seinem Fehler und seiner Korrektur. Aus gelösten Fehlern entstehen Einträge und Hausaufgaben.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>About Faultline</source>
        <translation>Über Faultline</translation>
    </message>
    <message>
        <source>Faultline %1</source>
        <translation>Faultline %1</translation>
    </message>
    <message>
        <source>It ranks the code behind failing tests, and tests its guess by experiment. It is free software under version 3 of the GNU General Public License, and is built with Qt %1.</source>
        <translation>Es ordnet den Code hinter fehlschlagenden Tests nach Verdacht und prüft seine Vermutung im Experiment. Es ist freie Software unter Version 3 der GNU General Public License und mit Qt %1 gebaut.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>&amp;About Faultline</source>
        <translation>Ü&amp;ber Faultline</translation>
    </message>
    <message>
        <source>Files, folders or archives; by default, those found in the project. Or a saved investigation or a homework.</source>
        <translation>Dateien, Ordner oder Archive; standardmäßig die im Projekt gefundenen. Oder eine gespeicherte Untersuchung oder eine Hausaufgabe.</translation>
    </message>
    <message>
        <source>Rank &amp;One Stage at a Time</source>
        <translation>Stufe für Stufe &amp;ordnen</translation>
    </message>
    <message>
        <source>&amp;Rank Through All Stages</source>
        <translation>Du&amp;rch alle Stufen ordnen</translation>
    </message>
    <message>
        <source>%1, outside its methods</source>
        <translation>%1, außerhalb der Methoden</translation>
    </message>
    <message>
        <source>The test and its helpers</source>
        <translation>Der Test und seine Helfer</translation>
    </message>
    <message>
        <source>What the ranking weighed</source>
        <translation>Was die Rangliste abgewogen hat</translation>
    </message>
    <message>
        <source>Strongly for it: %1.</source>
        <translation>Stark dafür: %1.</translation>
    </message>
    <message>
        <source>For it: %1.</source>
        <translation>Dafür: %1.</translation>
    </message>
    <message>
        <source>Against it: %1.</source>
        <translation>Dagegen: %1.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Tied for rank %1</source>
        <translation>Geteilter Rang %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>It scores as its best method, %1.</source>
        <translation>Es zählt der Score der besten Methode, %1.</translation>
    </message>
    <message>
        <source>Of its method, %1:</source>
        <translation>Zur Methode %1:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suspect(s) in order</source>
        <translation>
            <numerusform>%Ln Verdächtiger</numerusform>
            <numerusform>%Ln Verdächtige geordnet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with a warning</source>
        <translation>%1, mit Warnung</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Noch nicht gelaufen</translation>
    </message>
    <message>
        <source>A proven cause</source>
        <translation>Bewiesene Ursache</translation>
    </message>
    <message>
        <source>A possible fix</source>
        <translation>Mögliche Korrektur</translation>
    </message>
    <message>
        <source>Nothing proven</source>
        <translation>Nichts bewiesen</translation>
    </message>
    <message>
        <source>Now read the lines with the highest score, and the function&apos;s description. Choose the line that you blame, and press Check.</source>
        <translation>Lesen Sie nun die Zeilen mit dem höchsten Score und die Beschreibung der Funktion. Wählen Sie die Zeile, die Sie für falsch halten, und prüfen Sie sie.</translation>
    </message>
    <message>
        <source>Bug review asks what went wrong. On the right are the failure, its values and links to the test. You can edit the review: a method that you name there ranks higher.</source>
        <translation>Die Analyse fragt, was schiefging. Rechts stehen der Fehlschlag, seine Werte und Verweise auf den Test. Sie können die Analyse bearbeiten: Eine Methode, die Sie dort nennen, rückt nach vorn.</translation>
    </message>
    <message>
        <source>Condensation cuts the code down to a few classes, and then to a few methods. Untick a class and press Finish the Ranking. Is the class gone?</source>
        <translation>Die Eingrenzung verkleinert den Code auf wenige Klassen und dann auf wenige Methoden. Entfernen Sie den Haken einer Klasse und drücken Sie „Rangliste fertigstellen“. Ist die Klasse weg?</translation>
    </message>
    <message>
        <source>Confirmation puts what is left in order, and gives its reasons. Walk the suspects with F8, and rule out the innocent with Not This. Then click the line that you blame, and press Check.</source>
        <translation>Die Bestätigung ordnet, was übrig ist, und nennt Gründe. Gehen Sie die Verdächtigen mit F8 durch und schließen Sie Unschuldige mit „Nicht hier“ aus. Klicken Sie dann die Zeile an, die Sie für falsch halten, und prüfen Sie sie.</translation>
    </message>
    <message>
        <source>A Guess and a Proof</source>
        <translation>Vermutung und Beweis</translation>
    </message>
    <message>
        <source>Two tests fail. The line at the top of the page is Faultline&apos;s best guess, with its chance, and the reasons are on the right. Does any of them show that this code is wrong?</source>
        <translation>Zwei Tests schlagen fehl. Die Zeile oben auf der Seite ist Faultlines beste Vermutung mit ihrer Wahrscheinlichkeit, und rechts stehen die Gründe. Zeigt einer davon, dass dieser Code falsch ist?</translation>
    </message>
    <message>
        <source>No. They say which tests ran it and which words it shares with them. Innocent code next to a fault has the same marks, which is why a guess has a chance.</source>
        <translation>Nein. Sie sagen, welche Tests ihn ausgeführt haben und welche Wörter er mit ihnen teilt. Unschuldiger Code neben einem Fehler trägt dieselben Spuren; deshalb hat eine Vermutung eine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Make your own guess before you go on. Read the file, click the line that you blame, and keep it in mind.</source>
        <translation>Raten Sie selbst, bevor Sie weitergehen. Lesen Sie die Datei, klicken Sie die Zeile an, die Sie für falsch halten, und merken Sie sie sich.</translation>
    </message>
    <message>
        <source>Now find out. Press Find the Cause to read the plan, and press it again to start. Faultline runs the tests on earlier commits, and then undoes the guilty commit piece by piece. Was the first guess right?</source>
        <translation>Finden Sie es nun heraus. Drücken Sie „Ursache finden“, um den Plan zu lesen, und noch einmal, um zu starten. Faultline führt die Tests auf früheren Commits aus und nimmt dann den schuldigen Commit Stück für Stück zurück. War die erste Vermutung richtig?</translation>
    </message>
    <message>
        <source>That the old code was the best there could be, or that the tests ask for the right thing. It shows that this change makes these tests fail.</source>
        <translation>Dass der alte Code der bestmögliche war oder dass die Tests das Richtige verlangen. Es zeigt, dass diese Änderung diese Tests scheitern lässt.</translation>
    </message>
    <message>
        <source>This project has solved twelve bugs before. Press Learn, then Start. Faultline ranks those bugs again, and proposes what would have found them sooner. Has the ranking of today&apos;s bug changed?</source>
        <translation>Dieses Projekt hat schon zwölf Fehler gelöst. Drücken Sie „Lernen“ und dann „Start“. Faultline ordnet diese Fehler neu und schlägt vor, was sie früher gefunden hätte. Hat sich die Rangliste des heutigen Fehlers geändert?</translation>
    </message>
    <message>
        <source>Choose the Memory chart. It counts the solved bugs whose fault is among the first few suspects, without your entry and with it. Which bars differ? And why is the bug that the entry was learned from not counted in its favour?</source>
        <translation>Wählen Sie das Diagramm „Gedächtnis“. Es zählt die gelösten Fehler, die unter den ersten Verdächtigen liegen, ohne Ihren Eintrag und mit ihm. Welche Balken unterscheiden sich? Und warum zählt der Fehler, aus dem der Eintrag gelernt wurde, nicht zu seinen Gunsten?</translation>
    </message>
    <message>
        <source>Those for the first two suspects, as two faults have moved up from third place. An entry is made to fit its own bug, so only other bugs can show that it helps.</source>
        <translation>Die für die ersten zwei Verdächtigen, denn zwei Fehler sind vom dritten Platz aufgerückt. Ein Eintrag ist auf seinen eigenen Fehler zugeschnitten; nur andere Fehler können zeigen, dass er hilft.</translation>
    </message>
    <message>
        <source>Back to today&apos;s bug. Desk._due_date has dropped down the list, where it is marked with “memory”, and its reasons say why. Can memory make a ranking worse?</source>
        <translation>Zurück zum heutigen Fehler. Desk._due_date ist in der Liste nach unten gerückt und dort mit „Gedächtnis“ markiert; die Gründe sagen, warum. Kann das Gedächtnis eine Rangliste verschlechtern?</translation>
    </message>
    <message>
        <source>Yes, on the day that the fault is in this very method. That is why people approve entries, and can retire them.</source>
        <translation>Ja, an dem Tag, an dem der Fehler in eben dieser Methode liegt. Deshalb geben Menschen die Einträge frei und können sie zurückziehen.</translation>
    </message>
    <message>
        <source>MemFL, Stage by Stage</source>
        <translation>MemFL, Stufe für Stufe</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed. Before any code is read, what does the failure tell you?</source>
        <translation>
            <numerusform>%n Test ist fehlgeschlagen. Was sagt Ihnen der Fehlschlag, bevor Code gelesen wird?</numerusform>
            <numerusform>%n Tests sind fehlgeschlagen. Was sagt Ihnen der Fehlschlag, bevor Code gelesen wird?</numerusform>
        </translation>
    </message>
    <message>
        <source>This run is recorded, so nothing is sent. Its replies were made by a language model.</source>
        <translation>Dieser Lauf ist aufgezeichnet; nichts wird gesendet. Seine Antworten stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>The failing test</source>
        <translation>Der fehlschlagende Test</translation>
    </message>
    <message>
        <source>Static memory says what the project and each class are for. It is written once and serves every bug, so a model can choose among classes without reading their code. Which would you look into?</source>
        <translation>Das statische Gedächtnis sagt, wozu das Projekt und jede Klasse da sind. Es wird einmal geschrieben und dient jedem Fehler; so kann ein Modell unter Klassen wählen, ohne ihren Code zu lesen. Welche würden Sie ansehen?</translation>
    </message>
    <message>
        <source>Static memory: the project</source>
        <translation>Statisches Gedächtnis: das Projekt</translation>
    </message>
    <message>
        <source>Static memory: the classes that the failure reaches</source>
        <translation>Statisches Gedächtnis: die Klassen, die der Fehlschlag erreicht</translation>
    </message>
    <message>
        <source>Dynamic memory is advice from the bugs that were solved before, which a person has approved. Each piece belongs to one step, and goes into that step&apos;s prompt.</source>
        <translation>Das dynamische Gedächtnis besteht aus Ratschlägen aus früher gelösten Fehlern, die ein Mensch freigegeben hat. Jeder gehört zu einem Schritt und kommt in dessen Prompt.</translation>
    </message>
    <message>
        <source>Dynamic memory</source>
        <translation>Dynamisches Gedächtnis</translation>
    </message>
    <message>
        <source>No approved entry applies to this bug.</source>
        <translation>Kein freigegebener Eintrag trifft auf diesen Fehler zu.</translation>
    </message>
    <message>
        <source>Stage 1, bug review. The model reads the failure and the test, but none of the project&apos;s code, and says what may have gone wrong.</source>
        <translation>Stufe 1, Analyse. Das Modell liest den Fehlschlag und den Test, aber keinen Code des Projekts, und sagt, was schiefgegangen sein könnte.</translation>
    </message>
    <message>
        <source>Stage 3, confirmation. The model reads the code that is left, and names the fault. Read that code in the prompt first: where do you think it is?</source>
        <translation>Stufe 3, Bestätigung. Das Modell liest den übrigen Code und nennt den Fehler. Lesen Sie diesen Code zuerst im Prompt: Wo vermuten Sie ihn?</translation>
    </message>
    <message>
        <source>Stage 2, condensation of methods. The model reads the code of the classes that it chose, and keeps a few methods.</source>
        <translation>Stufe 2, Eingrenzung der Methoden. Das Modell liest den Code der gewählten Klassen und behält wenige Methoden.</translation>
    </message>
    <message>
        <source>Stage 2, condensation of classes. All of the code would be too much for one prompt, so the model chooses classes by their summaries and its own review.</source>
        <translation>Stufe 2, Eingrenzung der Klassen. Der ganze Code wäre zu viel für einen Prompt; daher wählt das Modell Klassen nach ihren Kurzfassungen und seiner eigenen Analyse.</translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation>Der Prompt</translation>
    </message>
    <message>
        <source>The model&apos;s reply</source>
        <translation>Die Antwort des Modells</translation>
    </message>
    <message>
        <source>Condensation has kept %1 of %2 methods, in %3 of %4 classes. The ranker&apos;s own leaders always stay, and what is cut only ranks lower.</source>
        <translation>Die Eingrenzung hat %1 von %2 Methoden in %3 von %4 Klassen behalten. Die Ersten der eingebauten Rangliste bleiben immer, und was entfällt, rückt nur nach hinten.</translation>
    </message>
    <message>
        <source>Kept, by name</source>
        <translation>Behalten, nach Namen</translation>
    </message>
    <message>
        <source>Cut, by name</source>
        <translation>Entfallen, nach Namen</translation>
    </message>
    <message>
        <source>The result. Where is the bug?</source>
        <translation>Das Ergebnis. Wo ist der Fehler?</translation>
    </message>
    <message>
        <source>The leading suspects</source>
        <translation>Die führenden Verdächtigen</translation>
    </message>
    <message>
        <source>The first one&apos;s code</source>
        <translation>Der Code des Ersten</translation>
    </message>
    <message>
        <source>The run puts %1 first. That is a guess until a test of it passes. The Triage page has the whole ranking.</source>
        <translation>Der Lauf setzt %1 an die erste Stelle. Das ist eine Vermutung, bis ein Test sie bestätigt. Die Seite Triage zeigt die ganze Rangliste.</translation>
    </message>
    <message>
        <source>Nothing singles out any code.</source>
        <translation>Nichts hebt irgendeinen Code hervor.</translation>
    </message>
    <message>
        <source>Stage 1, bug review. It says what failed, and how.</source>
        <translation>Stufe 1, Analyse. Sie sagt, was fehlschlug und wie.</translation>
    </message>
    <message>
        <source>This run was saved without its prompts.</source>
        <translation>Dieser Lauf wurde ohne seine Prompts gespeichert.</translation>
    </message>
    <message>
        <source>Step Through This &amp;Run</source>
        <translation>Diesen &amp;Lauf durchgehen</translation>
    </message>
    <message>
        <source>%1 is not a saved investigation.</source>
        <translation>%1 ist keine gespeicherte Untersuchung.</translation>
    </message>
    <message>
        <source>Step Through a &amp;Saved File…</source>
        <translation>&amp;Gespeicherte Datei durchgehen…</translation>
    </message>
    <message>
        <source>Open a Saved File</source>
        <translation>Gespeicherte Datei öffnen</translation>
    </message>
    <message>
        <source>Make &amp;Homework…</source>
        <translation>&amp;Hausaufgabe erstellen…</translation>
    </message>
    <message>
        <source>Try It as a Student</source>
        <translation>Selbst ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Open Homework…</source>
        <translation>Hausaufgabe ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Homework</source>
        <translation>Hausaufgabe öffnen</translation>
    </message>
    <message>
        <source>&amp;Mark Hand-ins…</source>
        <translation>&amp;Abgaben bewerten…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1, with the %2 score %3.</source>
        <translation>%1, mit dem %2-Score %3.</translation>
    </message>
    <message>
        <source>%1, with a chance of %2.</source>
        <translation>%1, mit %2 Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>It ties with %n other(s).</source>
        <translation>
            <numerusform>Gleichauf liegt %n weiterer.</numerusform>
            <numerusform>Gleichauf liegen %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The evidence is weak.</source>
        <translation>Die Belege sind schwach.</translation>
    </message>
    <message>
        <source>Testing it takes the project, which a saved file does not have.</source>
        <translation>Zum Prüfen braucht es das Projekt, das eine gespeicherte Datei nicht enthält.</translation>
    </message>
    <message>
        <source>Pinpoint has proven nothing, so read the code and try a change.</source>
        <translation>Die Zeilensuche hat nichts bewiesen; lesen Sie den Code und probieren Sie eine Änderung aus.</translation>
    </message>
    <message>
        <source>A run that records coverage would sharpen it.</source>
        <translation>Ein Lauf mit Abdeckung würde sie schärfen.</translation>
    </message>
    <message>
        <source>Nothing is proven yet.</source>
        <translation>Noch ist nichts bewiesen.</translation>
    </message>
    <message>
        <source>%1: low</source>
        <translation>%1: niedrig</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Lief</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Lief nicht</translation>
    </message>
    <message>
        <source>The failure as it was reported</source>
        <translation>Der Fehlschlag, wie er gemeldet wurde</translation>
    </message>
    <message>
        <source>Choose a failure to read its report.</source>
        <translation>Wählen Sie einen Fehlschlag, um seinen Bericht zu lesen.</translation>
    </message>
    <message>
        <source>Some bugs cannot share a homework for marks. They can for practice, and planted faults are chosen so that they fit together.</source>
        <translation>Manche Fehler können nicht gemeinsam in einer bewerteten Hausaufgabe stehen. Zum Üben geht es, und eingebaute Fehler werden so gewählt, dass sie zusammenpassen.</translation>
    </message>
    <message>
        <source>this name is on several hand-ins.</source>
        <translation>dieser Name steht auf mehreren Abgaben.</translation>
    </message>
    <message>
        <source>Most are for another homework than this key&apos;s, “%1”. Is it the right key?</source>
        <translation>Die meisten gehören zu einer anderen Hausaufgabe als dieser Schlüssel, „%1“. Ist es der richtige Schlüssel?</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>No. The guess was split, which only works with what even_share gives it. The fault is on line 11, which rounds up where it should round down.</source>
        <translation>Nein. Vermutet wurde split, das nur mit dem rechnet, was even_share ihm gibt. Der Fehler liegt in Zeile 11, die aufrundet, wo sie abrunden müsste.</translation>
    </message>
    <message>
        <source>The line at the top is green once an experiment has shown the cause. Then you can press Apply the Fix, and the failing tests run again. What has the experiment not shown?</source>
        <translation>Die Zeile oben wird grün, sobald ein Experiment die Ursache gezeigt hat. Dann können Sie „Korrektur anwenden“ drücken, und die fehlgeschlagenen Tests laufen erneut. Was hat das Experiment nicht gezeigt?</translation>
    </message>
    <message>
        <source>This is today&apos;s bug, before anything has been learned. Find Desk._due_date among the suspects, and note its rank and its chance.</source>
        <translation>Das ist der heutige Fehler, bevor etwas gelernt wurde. Suchen Sie Desk._due_date unter den Verdächtigen, und merken Sie sich Rang und Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Once Learn has run, choose its proposal under Entries. On the right you see how each solved bug&apos;s rank would move. Press Approve.</source>
        <translation>Wählen Sie nach dem Lernen den Vorschlag unter „Einträge“. Rechts sehen Sie, wie sich der Rang jedes gelösten Fehlers ändern würde. Drücken Sie „Freigeben“.</translation>
    </message>
    <message>
        <source>It has a pick for every exercise.</source>
        <translation>Sie enthält für jede Übung eine Wahl.</translation>
    </message>
    <message>
        <source>No line is picked in these exercises: %1.</source>
        <translation>In diesen Übungen ist keine Zeile gewählt: %1.</translation>
    </message>
    <message>
        <source>Hand in the file %1.</source>
        <translation>Geben Sie die Datei %1 ab.</translation>
    </message>
    <message>
        <source>This is a hand-in by “%1” for “%2”.</source>
        <translation>Dies ist eine Abgabe von „%1“ zu „%2“.</translation>
    </message>
    <message>
        <source>You can open the homework with these answers, in place of any that you have here.</source>
        <translation>Sie können die Hausaufgabe mit diesen Antworten öffnen; sie ersetzen alle, die Sie hier haben.</translation>
    </message>
    <message>
        <source>Choose the Homework…</source>
        <translation>Hausaufgabe wählen…</translation>
    </message>
    <message>
        <source>The first line holds the bug about %1 of the time.</source>
        <translation>Der Fehler liegt in etwa %1 der Fälle in der ersten Zeile.</translation>
    </message>
    <message>
        <source>The first method holds the bug about %1 of the time.</source>
        <translation>Der Fehler liegt in etwa %1 der Fälle in der ersten Methode.</translation>
    </message>
    <message>
        <source>recent changes, fixed rules or the project&apos;s memory</source>
        <translation>kürzliche Änderungen, feste Regeln oder das Projektgedächtnis</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Three rounds narrow the classes down: %1. Tick what should stay, and untick what should go. That ranks lower, but is never lost. Double-click a summary to edit it.</source>
        <translation>Drei Runden grenzen die Klassen ein: %1. Haken Sie an, was bleiben soll, und entfernen Sie den Haken bei allem anderen. Das rückt nach hinten, geht aber nie verloren. Ein Doppelklick bearbeitet eine Kurzfassung.</translation>
    </message>
    <message>
        <source>You have ruled this code out, which is why it ranks last.</source>
        <translation>Sie haben diesen Code ausgeschlossen; deshalb steht er zuletzt.</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>Wartet, bis es an der Reihe ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. The project&apos;s folder goes in --project.</source>
        <translation>„%1“ wird nicht verstanden. Der Projektordner gehört in --project.</translation>
    </message>
    <message>
        <source>Serving %1 over MCP, until standard input ends.</source>
        <translation>%1 wird über MCP bereitgestellt, bis die Standardeingabe endet.</translation>
    </message>
    <message>
        <source>Let a test run download a helper such as coverage.py into Faultline&apos;s cache.</source>
        <translation>Einem Testlauf erlauben, ein Hilfsprogramm wie coverage.py in Faultlines Cache herunterzuladen.</translation>
    </message>
    <message>
        <source>Serve a coding assistant over MCP, on standard input and output.</source>
        <translation>Einen Programmierassistenten über MCP bedienen, auf Standardein- und -ausgabe.</translation>
    </message>
    <message>
        <source>Values cannot be recorded in a documentation test.</source>
        <translation>In einem Dokumentationstest können keine Werte aufgezeichnet werden.</translation>
    </message>
    <message>
        <source>Cargo has not yet downloaded all that the project needs.</source>
        <translation>Cargo hat noch nicht alles heruntergeladen, was das Projekt braucht.</translation>
    </message>
    <message>
        <source>run %1, or for an earlier commit allow the network (%2)</source>
        <translation>%1 ausführen oder, für einen früheren Commit, das Netzwerk erlauben (%2)</translation>
    </message>
    <message>
        <source>Faultline runs the tests of this command for the outcomes, and then each by itself, in a build of its own with coverage. Cargo writes to its usual folder too.</source>
        <translation>Faultline führt die Tests dieses Befehls für die Ergebnisse aus und danach jeden einzeln, in einem eigenen Build mit Abdeckung. Cargo schreibt auch in seinen üblichen Ordner.</translation>
    </message>
    <message>
        <source>The project has no C or C++, which is all that can be measured.</source>
        <translation>Das Projekt enthält kein C oder C++, und nur das kann gemessen werden.</translation>
    </message>
    <message>
        <source>Faultline builds the project in folders of its own, runs CTest&apos;s tests for the outcomes, and then measures each case. Add --target NAME to build less, or -R PATTERN to pick tests.</source>
        <translation>Faultline baut das Projekt in eigenen Ordnern, führt die Tests von CTest für die Ergebnisse aus und misst dann jeden Fall. Mit --target NAME wird weniger gebaut, und -R MUSTER wählt Tests aus.</translation>
    </message>
    <message>
        <source>Per-test coverage needs TestNG, or JUnit 4 or later, in a JVM of its own. Other tests have only the outcomes that the build reported.</source>
        <translation>Abdeckung pro Test braucht TestNG oder JUnit ab Version 4, in einer eigenen JVM. Andere Tests haben nur die Ergebnisse, die der Build gemeldet hat.</translation>
    </message>
    <message>
        <source>Written by a coding assistant (%1).</source>
        <translation>Von einem Programmierassistenten geschrieben (%1).</translation>
    </message>
    <message>
        <source>Standard input or output is closed.</source>
        <translation>Die Standardeingabe oder -ausgabe ist geschlossen.</translation>
    </message>
    <message>
        <source>install your system&apos;s package for it (on Debian: %1)</source>
        <translation>das Paket Ihres Systems dafür installieren (unter Debian: %1)</translation>
    </message>
    <message>
        <source>LLVM&apos;s coverage data is damaged.</source>
        <translation>Die Abdeckungsdaten von LLVM sind beschädigt.</translation>
    </message>
    <message>
        <source>This compiler writes coverage in a format that Faultline does not know. It reads that of LLVM 14 to 22.</source>
        <translation>Dieser Compiler schreibt die Abdeckung in einem Format, das Faultline nicht kennt. Gelesen wird das von LLVM 14 bis 22.</translation>
    </message>
    <message>
        <source>No failing test runs this line.</source>
        <translation>Kein fehlschlagender Test führt diese Zeile aus.</translation>
    </message>
    <message>
        <source>Values are recorded only inside functions.</source>
        <translation>Werte werden nur innerhalb von Funktionen aufgezeichnet.</translation>
    </message>
    <message>
        <source>Assistants&apos; entries that await review: %1. A person must review some before more can be proposed.</source>
        <translation>Einträge von Assistenten, die auf Prüfung warten: %1. Ein Mensch muss einige prüfen, bevor weitere vorgeschlagen werden können.</translation>
    </message>
    <message>
        <source>The window will not list this investigation. %1</source>
        <translation>Das Fenster wird diese Untersuchung nicht auflisten. %1</translation>
    </message>
    <message>
        <source>from an assistant</source>
        <translation>von einem Assistenten</translation>
    </message>
    <message>
        <source>Faultline turns on the coverage that is built into Node, and reads its counters after each test. It writes nothing into the project.</source>
        <translation>Faultline schaltet die in Node eingebaute Abdeckung ein und liest ihre Zähler nach jedem Test. Es schreibt nichts in das Projekt.</translation>
    </message>
    <message>
        <source>%1, the last before the recording&apos;s limit</source>
        <translation>%1, der letzte vor der Grenze der Aufzeichnung</translation>
    </message>
    <message>
        <source>This Rust compiler was built without support for coverage.</source>
        <translation>Dieser Rust-Compiler wurde ohne Unterstützung für die Messung der Abdeckung gebaut.</translation>
    </message>
    <message>
        <source>use the one from rustup, or on Debian 12 the package %1</source>
        <translation>den von rustup verwenden oder, unter Debian 12, das Paket %1</translation>
    </message>
</context>
<context>
    <name>faultline::TranscriptDialog</name>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>&amp;Paste Reply</source>
        <translation>Antwort &amp;einfügen</translation>
    </message>
    <message>
        <source>Prompts and Replies</source>
        <translation>Prompts und Antworten</translation>
    </message>
    <message>
        <source>The model has not been asked yet.</source>
        <translation>Das Modell wurde noch nicht gefragt.</translation>
    </message>
    <message>
        <source>&amp;Copy Prompt</source>
        <translation>Prompt &amp;kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Pinpoint</source>
        <translation>Zeilensuche</translation>
    </message>
</context>
<context>
    <name>faultline::Treemap</name>
    <message>
        <source>Heatmap of the project</source>
        <translation>Heatmap des Projekts</translation>
    </message>
    <message>
        <source>The project has no source files to show.</source>
        <translation>Das Projekt hat keine Quelldateien zum Anzeigen.</translation>
    </message>
    <message>
        <source>The heatmap appears once confirmation has run.</source>
        <translation>Die Heatmap erscheint, sobald die Bestätigung gelaufen ist.</translation>
    </message>
    <message>
        <source>lines: %1 ran, %2 not run, %3 with no data</source>
        <translation>Zeilen: %1 ausgeführt, %2 nicht ausgeführt, %3 ohne Daten</translation>
    </message>
    <message>
        <source>no coverage data</source>
        <translation>keine Abdeckungsdaten</translation>
    </message>
    <message>
        <source>There are no suspects to show.</source>
        <translation>Es gibt keine Verdächtigen zu zeigen.</translation>
    </message>
    <message>
        <source>best method: %1</source>
        <translation>beste Methode: %1</translation>
    </message>
</context>
<context>
    <name>faultline::TriageController</name>
    <message>
        <source>Not This</source>
        <translation>Nicht hier</translation>
    </message>
    <message>
        <source>Suspect Again</source>
        <translation>Doch verdächtig</translation>
    </message>
    <message>
        <source>You have ruled out %1.</source>
        <translation>Sie haben %1 ausgeschlossen.</translation>
    </message>
</context>
<context>
    <name>faultline::TriagePage</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Line&apos;s tests</source>
        <translation>Tests der Zeile</translation>
    </message>
    <message>
        <source>Test&apos;s lines</source>
        <translation>Zeilen des Tests</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
</context>
<context>
    <name>faultline::ValuesPane</name>
    <message>
        <source>Show in the source</source>
        <translation>Im Quelltext zeigen</translation>
    </message>
    <message>
        <source>Recorded calls</source>
        <translation>Aufgezeichnete Aufrufe</translation>
    </message>
    <message>
        <source>Pinpoint records the values in the leading suspects.</source>
        <translation>Pinpoint zeichnet die Werte in den führenden Verdächtigen auf.</translation>
    </message>
</context>
<context>
    <name>faultline::WelcomePage</name>
    <message>
        <source>Faultline</source>
        <translation>Faultline</translation>
    </message>
    <message>
        <source>&amp;Import a Project…</source>
        <translation>Projekt &amp;importieren…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Strg+O</translation>
    </message>
    <message>
        <source>&amp;Run a Project&apos;s Tests…</source>
        <translation>&amp;Projekttests ausführen…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Strg+R</translation>
    </message>
    <message>
        <source>New here? Open an example:</source>
        <translation>Neu hier? Öffnen Sie ein Beispiel:</translation>
    </message>
    <message>
        <source>Take a Lesson</source>
        <translation>Lektion starten</translation>
    </message>
    <message>
        <source>Recent investigations</source>
        <translation>Letzte Untersuchungen</translation>
    </message>
    <message>
        <source>Investigations are saved as you work, and will be listed here.</source>
        <translation>Untersuchungen werden während der Arbeit gespeichert und hier aufgelistet.</translation>
    </message>
    <message>
        <source>Delete Investigation</source>
        <translation>Untersuchung löschen</translation>
    </message>
    <message>
        <source>Your tests fail. Find out where the bug is, and why.</source>
        <translation>Ihre Tests schlagen fehl. Finden Sie heraus, wo der Fehler liegt und warum.</translation>
    </message>
    <message>
        <source>Or drop a project&apos;s folder, its reports or a stack trace on this window.</source>
        <translation>Oder ziehen Sie einen Projektordner, seine Berichte oder einen Stacktrace auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Open a Saved &amp;File or Homework…</source>
        <translation>Gespeicherte &amp;Datei oder Hausaufgabe öffnen…</translation>
    </message>
    <message>
        <source>Curate a Project&apos;s &amp;Memory…</source>
        <translation>&amp;Gedächtnis eines Projekts pflegen…</translation>
    </message>
</context>
</TS>
