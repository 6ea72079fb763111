<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>BranchDocuments</name>
    <message>
        <source>Unsaved game</source>
        <translation>Partie non enregistrée</translation>
    </message>
</context>
<context>
    <name>BreakpointsView</name>
    <message>
        <source>Type a condition, or click in the margin of the source. Then run.</source>
        <translation>Saisissez une condition ou cliquez dans la marge du code, puis exécutez.</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Points d’arrêt</translation>
    </message>
    <message>
        <source>Remove breakpoint</source>
        <translation>Retirer le point d’arrêt</translation>
    </message>
    <message>
        <source>Break on a condition, such as “le coffre est ouvert”</source>
        <translation>Condition d’arrêt, par exemple «&#xa0;le coffre est ouvert&#xa0;»</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>Ligne {line}</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <translation>Étape {step}</translation>
    </message>
    <message>
        <source>at this step</source>
        <translation>à cette étape</translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message>
        <source>This step changed nothing in the world.</source>
        <translation>Cette étape n’a rien changé dans le monde.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Surveiller</translation>
    </message>
    <message>
        <source>When did this last change?</source>
        <translation>Quand cela a-t-il changé pour la dernière fois&#xa0;?</translation>
    </message>
    <message>
        <source>now {state}</source>
        <translation>désormais {state}</translation>
    </message>
    <message>
        <source>no longer {state}</source>
        <translation>n’est plus {state}</translation>
    </message>
    <message>
        <source>appears: {where}</source>
        <translation>apparaît&#xa0;: {where}</translation>
    </message>
    <message>
        <source>leaves the game</source>
        <translation>quitte le jeu</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Puzzle dependency chart</source>
        <translation>Graphe des énigmes</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>The chart is drawn once the story can be won.</source>
        <translation>Le graphe est tracé dès que l’histoire peut être gagnée.</translation>
    </message>
</context>
<context>
    <name>ClockBar</name>
    <message>
        <source>Run the clock</source>
        <translation>Lancer l’horloge</translation>
    </message>
    <message>
        <source>Advance to the next timer</source>
        <translation>Avancer jusqu’à la prochaine minuterie</translation>
    </message>
    <message>
        <source>Advance ten seconds</source>
        <translation>Avancer de dix secondes</translation>
    </message>
    <message>
        <source>Advance a minute</source>
        <translation>Avancer d’une minute</translation>
    </message>
    <message>
        <source>Advance an hour</source>
        <translation>Avancer d’une heure</translation>
    </message>
    <message>
        <source>Advance a day</source>
        <translation>Avancer d’un jour</translation>
    </message>
    <message>
        <source>Resume the save&apos;s pending routines</source>
        <translation>Reprendre les routines en attente de la sauvegarde</translation>
    </message>
    <message>
        <source>Story clock</source>
        <translation>Horloge de l’histoire</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Mettre l’horloge en pause</translation>
    </message>
    <message>
        <source>{routine} in {seconds} s</source>
        <translation>{routine} dans {seconds} s</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
</context>
<context>
    <name>DebuggerPanel</name>
    <message>
        <source>Remove all breakpoints</source>
        <translation>Retirer tous les points d’arrêt</translation>
    </message>
    <message>
        <source>Save and steps</source>
        <translation>Sauvegarde et étapes</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Saisir une commande</translation>
    </message>
    <message>
        <source>Go to the steps</source>
        <translation>Aller aux étapes</translation>
    </message>
    <message>
        <source>Explain this step</source>
        <translation>Expliquer cette étape</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>Surveiller une valeur</translation>
    </message>
    <message>
        <source>Break on a condition</source>
        <translation>S’arrêter sur une condition</translation>
    </message>
    <message>
        <source>Show the steps</source>
        <translation>Afficher les étapes</translation>
    </message>
    <message>
        <source>What testers tried</source>
        <translation>Ce que les testeurs ont essayé</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Suivi</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Points d’arrêt</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>Testeurs</translation>
    </message>
    <message>
        <source>Save info</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>About this step</source>
        <translation>À propos de cette étape</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Branch of {name}</source>
        <translation>Branche de {name}</translation>
    </message>
    <message>
        <source>This save was played on another version of the story.</source>
        <translation>Cette partie a été jouée sur une autre version de l’histoire.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Paused at a breakpoint in step {step}.</source>
        <translation>En pause sur un point d’arrêt, à l’étape {step}.</translation>
    </message>
    <message>
        <source>Paused at step {step}: {condition}.</source>
        <translation>En pause à l’étape {step}&#xa0;: {condition}.</translation>
    </message>
    <message>
        <source>Looking for a change of “{value}”…</source>
        <translation>Recherche d’un changement de «&#xa0;{value}&#xa0;»…</translation>
    </message>
    <message>
        <source>“{value}” has not changed since the start.</source>
        <translation>«&#xa0;{value}&#xa0;» n’a pas changé depuis le début.</translation>
    </message>
    <message>
        <source>“{value}” last changed here, in step {step}.</source>
        <translation>«&#xa0;{value}&#xa0;» a changé ici pour la dernière fois, à l’étape {step}.</translation>
    </message>
</context>
<context>
    <name>DetailTabs</name>
    <message>
        <source>Show the step&apos;s details</source>
        <translation>Afficher les détails de l’étape</translation>
    </message>
</context>
<context>
    <name>DonjonEditor</name>
    <message>
        <source>Choose a story…</source>
        <translation>Choisir une histoire…</translation>
    </message>
    <message>
        <source>Which story was “{name}” played on?</source>
        <translation>Sur quelle histoire «&#xa0;{name}&#xa0;» a-t-elle été jouée&#xa0;?</translation>
    </message>
    <message>
        <source>The save holds no scenario, and no story beside it has its name.</source>
        <translation>La sauvegarde ne contient pas de scénario, et aucune histoire voisine ne porte son nom.</translation>
    </message>
</context>
<context>
    <name>DonjonLanguage</name>
    <message>
        <source>kind</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>state</source>
        <translation>état</translation>
    </message>
    <message>
        <source>action</source>
        <translation>action</translation>
    </message>
    <message>
        <source>routine</source>
        <translation>routine</translation>
    </message>
</context>
<context>
    <name>ExplorerController</name>
    <message>
        <source>Explore after each edit</source>
        <translation>Explorer après chaque modification</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Not explored</source>
        <translation>Non explorée</translation>
    </message>
    <message>
        <source>Fix the story&apos;s errors first.</source>
        <translation>Corrigez d’abord les erreurs de l’histoire.</translation>
    </message>
    <message>
        <source>Write “terminer le jeu” where the story should end.</source>
        <translation>Écrivez «&#xa0;terminer le jeu&#xa0;» là où l’histoire doit finir.</translation>
    </message>
    <message>
        <source>No ending yet</source>
        <translation>Pas encore de fin</translation>
    </message>
    <message>
        <source>The story cannot be won</source>
        <translation>L’histoire ne peut pas être gagnée</translation>
    </message>
    <message>
        <source>Exploring…</source>
        <translation>Exploration…</translation>
    </message>
    <message>
        <source>That does not prove that there is none.</source>
        <translation>Cela ne prouve pas qu’il n’y en a pas.</translation>
    </message>
    <message>
        <source>No way to an ending was found</source>
        <translation>Aucun chemin vers une fin n’a été trouvé</translation>
    </message>
    <message>
        <source>Endings reached: {reached} of {all}.</source>
        <translation>Fins atteintes&#xa0;: {reached} sur {all}.</translation>
    </message>
    <message numerus="yes">
        <source>A player can set off %n error(s)</source>
        <translation>
            <numerusform>Un joueur peut déclencher %n erreur</numerusform>
            <numerusform>Un joueur peut déclencher %n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>No ending is left after “{command}”.</source>
        <translation>Plus aucune fin n’est possible après «&#xa0;{command}&#xa0;».</translation>
    </message>
    <message>
        <source>A player can get stuck</source>
        <translation>Un joueur peut rester bloqué</translation>
    </message>
    <message>
        <source>It is proved to have no dead end.</source>
        <translation>Il est prouvé qu’elle n’a pas d’impasse.</translation>
    </message>
    <message>
        <source>Looking for dead ends…</source>
        <translation>Recherche des impasses…</translation>
    </message>
    <message>
        <source>No dead end was found.</source>
        <translation>Aucune impasse n’a été trouvée.</translation>
    </message>
    <message>
        <source>The story can be won</source>
        <translation>L’histoire peut être gagnée</translation>
    </message>
</context>
<context>
    <name>ExplorerViews</name>
    <message>
        <source>Exploration</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Endings and dead ends</source>
        <translation>Fins et impasses</translation>
    </message>
    <message>
        <source>Puzzle dependency chart</source>
        <translation>Graphe des énigmes</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Fix the story&apos;s errors before exporting it.</source>
        <translation>Corrigez les erreurs de l’histoire avant de l’exporter.</translation>
    </message>
    <message>
        <source>Export for the official player</source>
        <translation>Exporter pour le lecteur officiel</translation>
    </message>
    <message>
        <source>“{name}” is open. Export to another file.</source>
        <translation>«&#xa0;{name}&#xa0;» est ouvert. Exportez vers un autre fichier.</translation>
    </message>
    <message>
        <source>Exported to “{name}”.</source>
        <translation>Exporté vers «&#xa0;{name}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Hover</name>
    <message>
        <source>Now: {value}</source>
        <translation>Maintenant&#xa0;: {value}</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Views of the story</source>
        <translation>Vues de l’histoire</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Find in all files…</source>
        <translation>Rechercher dans tous les fichiers…</translation>
    </message>
    <message>
        <source>Replace in all files…</source>
        <translation>Remplacer dans tous les fichiers…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Code source</translation>
    </message>
    <message>
        <source>Next file of the story</source>
        <translation>Fichier suivant de l’histoire</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Enlarge the panel</source>
        <translation>Agrandir le panneau</translation>
    </message>
    <message>
        <source>Hide the panel</source>
        <translation>Masquer le panneau</translation>
    </message>
</context>
<context>
    <name>InterventionCommands</name>
    <message>
        <source>Change a state…</source>
        <translation>Changer un état…</translation>
    </message>
    <message>
        <source>Set the counter…</source>
        <translation>Régler le compteur…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Déplacer…</translation>
    </message>
    <message>
        <source>Move the player here</source>
        <translation>Amener le joueur ici</translation>
    </message>
    <message>
        <source>no longer {state}</source>
        <translation>n’est plus {state}</translation>
    </message>
    <message>
        <source>Change a state</source>
        <translation>Changer un état</translation>
    </message>
    <message>
        <source>{thing} will be:</source>
        <translation>Nouvel état ({thing})&#xa0;:</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>dans l’inventaire</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Move {thing} to:</source>
        <translation>Destination ({thing})&#xa0;:</translation>
    </message>
    <message>
        <source>Set the counter</source>
        <translation>Régler le compteur</translation>
    </message>
    <message>
        <source>New value:</source>
        <translation>Nouvelle valeur&#xa0;:</translation>
    </message>
</context>
<context>
    <name>LiveBuild</name>
    <message>
        <source>Reading {name}…</source>
        <translation>Lecture de {name}…</translation>
    </message>
</context>
<context>
    <name>MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>The story starts on level 0</source>
        <translation>L’histoire commence au niveau 0</translation>
    </message>
    <message>
        <source>Declare a place to see the map.</source>
        <translation>Déclarez un lieu pour voir la carte.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Find the player</source>
        <translation>Trouver le joueur</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>Niveau {number}</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Go to &amp;definition</source>
        <translation>Aller à la &amp;définition</translation>
    </message>
    <message>
        <source>Find &amp;uses</source>
        <translation>Trouver les &amp;utilisations</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>Rename “{name}”</source>
        <translation>Renommer «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing was changed: this text is read-only.</source>
        <translation>Rien n’a été modifié&#xa0;: ce texte est en lecture seule.</translation>
    </message>
    <message>
        <source>Nothing was changed: the text was edited meanwhile. Try again.</source>
        <translation>Rien n’a été changé&#xa0;: le texte a été modifié entre-temps. Réessayez.</translation>
    </message>
    <message>
        <source>“{name}” is built into the language.</source>
        <translation>«&#xa0;{name}&#xa0;» fait partie du langage.</translation>
    </message>
    <message>
        <source>Put the cursor on the name of a thing, a state, a verb or a routine.</source>
        <translation>Placez le curseur sur le nom d’un élément, d’un état, d’un verbe ou d’une routine.</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Outline</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>Filtrer le plan</translation>
    </message>
    <message>
        <source>Sections, places, rules and routines are listed here.</source>
        <translation>Les sections, lieux, règles et routines sont listés ici.</translation>
    </message>
</context>
<context>
    <name>PlayPane</name>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Type to start a branch at step {step}</source>
        <translation>Tapez pour bifurquer à l’étape {step}</translation>
    </message>
    <message>
        <source>Type an answer</source>
        <translation>Tapez une réponse</translation>
    </message>
    <message>
        <source>The game is over: type “annuler” or “recommencer”</source>
        <translation>Partie finie&#xa0;: «&#xa0;annuler&#xa0;» ou «&#xa0;recommencer&#xa0;»</translation>
    </message>
    <message>
        <source>Type a command, such as “regarder”</source>
        <translation>Tapez une commande, comme «&#xa0;regarder&#xa0;»</translation>
    </message>
</context>
<context>
    <name>RecordingView</name>
    <message>
        <source>Next difference</source>
        <translation>Différence suivante</translation>
    </message>
    <message>
        <source>Accept this step</source>
        <translation>Accepter cette étape</translation>
    </message>
    <message>
        <source>From now on, expect what this step gives now</source>
        <translation>Attendre désormais de cette étape ce qu’elle donne maintenant</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Accept all steps</source>
        <translation>Accepter toutes les étapes</translation>
    </message>
    <message>
        <source>From now on, expect what each step gives now</source>
        <translation>Attendre désormais de chaque étape ce qu’elle donne maintenant</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Tout accepter</translation>
    </message>
    <message>
        <source>Difference from the recording</source>
        <translation>Différence avec l’enregistrement</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message numerus="yes">
        <source>%n same</source>
        <translation>
            <numerusform>%n identique</numerusform>
            <numerusform>%n identiques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unconfirmed</source>
        <translation>
            <numerusform>%n non confirmée</numerusform>
            <numerusform>%n non confirmées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>%n différente</numerusform>
            <numerusform>%n différentes</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to compare at this step.</source>
        <translation>Il n’y a rien à comparer à cette étape.</translation>
    </message>
    <message>
        <source>The state of the world is not the one recorded.</source>
        <translation>L’état du monde n’est pas celui qui a été enregistré.</translation>
    </message>
    <message>
        <source>Not recorded yet</source>
        <translation>Pas encore enregistrée</translation>
    </message>
</context>
<context>
    <name>ReferenceView</name>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Search the reference</source>
        <translation>Chercher dans la référence</translation>
    </message>
    <message>
        <source>Entry of the reference</source>
        <translation>Article de la référence</translation>
    </message>
    <message>
        <source>Open as a story</source>
        <translation>Ouvrir comme histoire</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>Déclarations</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instructions</translation>
    </message>
    <message>
        <source>Conditions and values</source>
        <translation>Conditions et valeurs</translation>
    </message>
    <message>
        <source>Tags in texts</source>
        <translation>Balises des textes</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>Verbes</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Commands to try</source>
        <translation>Commandes à essayer</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>New name for “{name}”:</source>
        <translation>Nouveau nom de «&#xa0;{name}&#xa0;»&#xa0;:</translation>
    </message>
    <message>
        <source>Prose and saved commands keep the old name.</source>
        <translation>La prose et les commandes sauvegardées gardent l’ancien nom.</translation>
    </message>
    <message>
        <source>To change the gender, type “le” or “la” before the name.</source>
        <translation>Pour changer le genre, tapez «&#xa0;le&#xa0;» ou «&#xa0;la&#xa0;» devant le nom.</translation>
    </message>
    <message>
        <source>Sentences that have errors may be missed.</source>
        <translation>Les phrases qui contiennent des erreurs peuvent être oubliées.</translation>
    </message>
    <message>
        <source>Type the new name.</source>
        <translation>Saisissez le nouveau nom.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will change.</source>
        <translation>
            <numerusform>%n fichier sera modifié.</numerusform>
            <numerusform>%n fichiers seront modifiés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Exploration</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>Nothing has been found yet.</source>
        <translation>Rien n’a encore été trouvé.</translation>
    </message>
    <message>
        <source>What blocks the way</source>
        <translation>Ce qui barre la route</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Impasses</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Fins</translation>
    </message>
    <message>
        <source>Reached by no play</source>
        <translation>Atteint par aucune partie</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Hypothèses</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>ligne {line}</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>After “{command}”: {steps}</source>
        <translation>Après «&#xa0;{command}&#xa0;»&#xa0;: {steps}</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>This ending is proved to be out of reach.</source>
        <translation>Il est prouvé que cette fin est hors d’atteinte.</translation>
    </message>
    <message>
        <source>No way to this ending was found.</source>
        <translation>Aucun chemin vers cette fin n’a été trouvé.</translation>
    </message>
    <message>
        <source>Place: {name}</source>
        <translation>Lieu&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Thing: {name}</source>
        <translation>Objet&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Rule: {name}</source>
        <translation>Règle&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Text: {name}</source>
        <translation>Texte&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>SaveController</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Open a save or a recording…</source>
        <translation>Ouvrir une sauvegarde ou un enregistrement…</translation>
    </message>
    <message>
        <source>Save the game as…</source>
        <translation>Sauvegarder la partie sous…</translation>
    </message>
    <message>
        <source>Save as a recording…</source>
        <translation>Créer un enregistrement…</translation>
    </message>
    <message>
        <source>Close the save</source>
        <translation>Fermer la sauvegarde</translation>
    </message>
    <message>
        <source>Convert for the game</source>
        <translation>Convertir pour le jeu</translation>
    </message>
    <message>
        <source>Convert to the manual&apos;s layout</source>
        <translation>Convertir au format du manuel</translation>
    </message>
    <message>
        <source>Save this branch into “{name}”</source>
        <translation>Enregistrer cette branche dans «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>Open a save or a recording</source>
        <translation>Ouvrir une sauvegarde ou un enregistrement</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Sauvegarder la partie</translation>
    </message>
</context>
<context>
    <name>SaveDocument</name>
    <message>
        <source>Prepare for the file</source>
        <translation>Préparer pour le fichier</translation>
    </message>
</context>
<context>
    <name>SaveVerdicts</name>
    <message numerus="yes">
        <source>%n step(s) differ from the recording</source>
        <translation>
            <numerusform>%n étape diffère de l’enregistrement</numerusform>
            <numerusform>%n étapes diffèrent de l’enregistrement</numerusform>
        </translation>
    </message>
    <message>
        <source>Plays as recorded</source>
        <translation>Conforme à l’enregistrement</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) no longer fit</source>
        <translation>
            <numerusform>%n étape ne convient plus</numerusform>
            <numerusform>%n étapes ne conviennent plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Reaches an ending</source>
        <translation>Atteint une fin</translation>
    </message>
    <message>
        <source>Stops before an ending</source>
        <translation>S’arrête avant une fin</translation>
    </message>
</context>
<context>
    <name>SaveView</name>
    <message>
        <source>The open story</source>
        <translation>L’histoire ouverte</translation>
    </message>
    <message>
        <source>The save&apos;s own scenario</source>
        <translation>Le scénario de la sauvegarde</translation>
    </message>
    <message>
        <source>Replay against:</source>
        <translation>Rejouer sur&#xa0;:</translation>
    </message>
    <message>
        <source>About the save</source>
        <translation>À propos de la sauvegarde</translation>
    </message>
    <message>
        <source>{routine} in {milliseconds} ms</source>
        <translation>{routine} dans {milliseconds} ms</translation>
    </message>
    <message>
        <source>{routines} (not restored: a replay starts no timer)</source>
        <translation>{routines} (non restaurées&#xa0;: rejouer ne lance aucune minuterie)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Donjon FI version</source>
        <translation>Version de Donjon FI</translation>
    </message>
    <message>
        <source>Story version</source>
        <translation>Version de l’histoire</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>Pending routines</source>
        <translation>Routines en attente</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) from its scenario to the open story</source>
        <translation>
            <numerusform>%n différence entre son scénario et l’histoire ouverte</numerusform>
            <numerusform>%n différences entre son scénario et l’histoire ouverte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepDialog</name>
    <message>
        <source>Insert a step</source>
        <translation>Insérer une étape</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Type&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>Te&amp;xte&#xa0;:</translation>
    </message>
</context>
<context>
    <name>StepEdits</name>
    <message numerus="yes">
        <source>Insert %n step(s)</source>
        <translation>
            <numerusform>Insérer %n étape</numerusform>
            <numerusform>Insérer %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Change step</source>
        <translation>Modifier l’étape</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n step(s)</source>
        <translation>
            <numerusform>Supprimer %n étape</numerusform>
            <numerusform>Supprimer %n étapes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n step(s)</source>
        <translation>
            <numerusform>Déplacer %n étape</numerusform>
            <numerusform>Déplacer %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Play “{text}”</source>
        <translation>Jouer «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>Save a branch</source>
        <translation>Enregistrer une branche</translation>
    </message>
</context>
<context>
    <name>StepNames</name>
    <message>
        <source>{kind}: {text}</source>
        <translation>{kind}&#xa0;: {text}</translation>
    </message>
</context>
<context>
    <name>StepsModel</name>
    <message>
        <source>Opening</source>
        <translation>Introduction</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Graine aléatoire</translation>
    </message>
    <message>
        <source>The command was not understood</source>
        <translation>La commande n’a pas été comprise</translation>
    </message>
    <message>
        <source>The point of no return: from here, no ending can be reached</source>
        <translation>Le point de non-retour&#xa0;: d’ici, aucune fin ne peut être atteinte</translation>
    </message>
    <message>
        <source>The first step that the edit changed</source>
        <translation>Première étape changée par la modification</translation>
    </message>
    <message>
        <source>{kind}: {text}</source>
        <translation>{kind}&#xa0;: {text}</translation>
    </message>
</context>
<context>
    <name>StepsView</name>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Insert step…</source>
        <translation>Insérer une étape…</translation>
    </message>
    <message>
        <source>Change step</source>
        <translation>Modifier l’étape</translation>
    </message>
    <message>
        <source>Delete steps</source>
        <translation>Supprimer les étapes</translation>
    </message>
    <message>
        <source>Move steps up</source>
        <translation>Monter les étapes</translation>
    </message>
    <message>
        <source>Move steps down</source>
        <translation>Descendre les étapes</translation>
    </message>
    <message>
        <source>Delete the later steps</source>
        <translation>Supprimer les étapes suivantes</translation>
    </message>
    <message>
        <source>Toggle breakpoint</source>
        <translation>Poser ou retirer un point d’arrêt</translation>
    </message>
    <message>
        <source>Kind of step</source>
        <translation>Type d’étape</translation>
    </message>
</context>
<context>
    <name>StoryEditor</name>
    <message>
        <source>Files of the story</source>
        <translation>Fichiers de l’histoire</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>Fermer ce fichier</translation>
    </message>
    <message>
        <source>{name} (read-only)</source>
        <translation>{name} (lecture seule)</translation>
    </message>
</context>
<context>
    <name>StorySearch</name>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>Replace in all files</source>
        <translation>Remplacer dans tous les fichiers</translation>
    </message>
    <message>
        <source>Matches in all the files of the story are listed here.</source>
        <translation>Les résultats de tous les fichiers de l’histoire sont listés ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) of “{name}”</source>
        <translation>
            <numerusform>%n utilisation de «&#xa0;{name}&#xa0;»</numerusform>
            <numerusform>%n utilisations de «&#xa0;{name}&#xa0;»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n résultat</numerusform>
            <numerusform>%n résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… et %n autre</numerusform>
            <numerusform>… et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>This story</source>
        <translation>Cette histoire</translation>
    </message>
</context>
<context>
    <name>StoryTab</name>
    <message>
        <source>Break at this line</source>
        <translation>S’arrêter à cette ligne</translation>
    </message>
    <message>
        <source>Show coverage</source>
        <translation>Afficher la couverture</translation>
    </message>
    <message>
        <source>Mark the rules and texts that no save or recording of this story reaches</source>
        <translation>Marquer les règles et les textes qu’aucune sauvegarde ni aucun enregistrement de cette histoire n’atteint</translation>
    </message>
    <message>
        <source>Export for the official player…</source>
        <translation>Exporter pour le lecteur officiel…</translation>
    </message>
    <message>
        <source>Add a synonym</source>
        <translation>Ajouter un synonyme</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message numerus="yes">
        <source>Reached by %n save(s): rules {rules}, texts {texts}.</source>
        <translation>
            <numerusform>Atteints par %n sauvegarde&#xa0;: règles {rules}, textes {texts}.</numerusform>
            <numerusform>Atteints par %n sauvegardes&#xa0;: règles {rules}, textes {texts}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TestersView</name>
    <message>
        <source>What testers tried</source>
        <translation>Ce que les testeurs ont essayé</translation>
    </message>
    <message>
        <source>No command failed.</source>
        <translation>Aucune commande n’a échoué.</translation>
    </message>
    <message>
        <source>Choose a folder of saves…</source>
        <translation>Choisir un dossier de sauvegardes…</translation>
    </message>
    <message>
        <source>Add this synonym…</source>
        <translation>Ajouter ce synonyme…</translation>
    </message>
    <message numerus="yes">
        <source>%n save(s) read.</source>
        <translation>
            <numerusform>%n sauvegarde lue.</numerusform>
            <numerusform>%n sauvegardes lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown verb</source>
        <translation>verbe inconnu</translation>
    </message>
    <message>
        <source>unknown name</source>
        <translation>nom inconnu</translation>
    </message>
    <message>
        <source>refused command</source>
        <translation>commande refusée</translation>
    </message>
    <message numerus="yes">
        <source>× {count}, in %n save(s)</source>
        <translation>
            <numerusform>× {count}, dans %n sauvegarde</numerusform>
            <numerusform>× {count}, dans %n sauvegardes</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder of saves</source>
        <translation>Choisir un dossier de sauvegardes</translation>
    </message>
    <message>
        <source>Add a synonym</source>
        <translation>Ajouter un synonyme</translation>
    </message>
    <message>
        <source>“{words}” will mean:</source>
        <translation>«&#xa0;{words}&#xa0;» voudra dire&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Transcript</source>
        <translation>Déroulement de la partie</translation>
    </message>
    <message>
        <source>Click a sentence, or press Enter, to see its source.</source>
        <translation>Cliquez sur une phrase, ou appuyez sur Entrée, pour voir son code source.</translation>
    </message>
    <message>
        <source>Go to this step</source>
        <translation>Aller à cette étape</translation>
    </message>
    <message>
        <source>Show the source</source>
        <translation>Afficher le code source</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier step(s)…</source>
        <translation>
            <numerusform>%n étape précédente…</numerusform>
            <numerusform>%n étapes précédentes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Timer: {routine}</source>
        <translation>Minuterie&#xa0;: {routine}</translation>
    </message>
    <message>
        <source>Image not found: {file}</source>
        <translation>Image introuvable&#xa0;: {file}</translation>
    </message>
    <message>
        <source>Sound not found: {file}</source>
        <translation>Son introuvable&#xa0;: {file}</translation>
    </message>
    <message>
        <source>The game waits for a key.</source>
        <translation>Le jeu attend une touche.</translation>
    </message>
    <message>
        <source>The game waits for {seconds} s.</source>
        <translation>Le jeu attend {seconds} s.</translation>
    </message>
    <message>
        <source>The screen is cleared.</source>
        <translation>L’écran est effacé.</translation>
    </message>
    <message>
        <source>Screen: {screen}</source>
        <translation>Écran&#xa0;: {screen}</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) undone.</source>
        <translation>
            <numerusform>%n tour annulé.</numerusform>
            <numerusform>%n tours annulés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
</context>
<context>
    <name>Verification</name>
    <message>
        <source>Accept step {step}</source>
        <translation>Accepter l’étape {step}</translation>
    </message>
    <message>
        <source>Accept all steps</source>
        <translation>Accepter toutes les étapes</translation>
    </message>
</context>
<context>
    <name>WatchesView</name>
    <message>
        <source>Follow a thing, a counter or a condition from step to step.</source>
        <translation>Suivez un élément, un compteur ou une condition d’étape en étape.</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Suivi</translation>
    </message>
    <message>
        <source>When did this last change?</source>
        <translation>Quand cela a-t-il changé pour la dernière fois&#xa0;?</translation>
    </message>
    <message>
        <source>Break when this changes</source>
        <translation>S’arrêter quand ceci change</translation>
    </message>
    <message>
        <source>Remove watch</source>
        <translation>Ne plus surveiller</translation>
    </message>
    <message>
        <source>Watch a value, such as “le score”</source>
        <translation>Valeur à surveiller, par exemple «&#xa0;le score&#xa0;»</translation>
    </message>
    <message>
        <source>{now} (was {was})</source>
        <translation>{now} (avant&#xa0;: {was})</translation>
    </message>
</context>
<context>
    <name>WhyView</name>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>No rule ran in this step.</source>
        <translation>Aucune règle ne s’est exécutée à cette étape.</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Pile d’appels</translation>
    </message>
    <message>
        <source>Pause before this</source>
        <translation>Se mettre en pause juste avant</translation>
    </message>
</context>
<context>
    <name>WorldRows</name>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>People and animals</source>
        <translation>Personnes et animaux</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Concepts</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>effacé</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Current name</source>
        <translation>Nom actuel</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>States</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>Routines</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Standard actions</source>
        <translation>Actions de base</translation>
    </message>
</context>
<context>
    <name>WorldView</name>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Search names, states and texts</source>
        <translation>Rechercher des noms, des états et des textes</translation>
    </message>
    <message>
        <source>Nothing to show. Clear the search, or fix the story&apos;s errors.</source>
        <translation>Rien à afficher. Effacez la recherche ou corrigez les erreurs de l’histoire.</translation>
    </message>
    <message>
        <source>Go to source</source>
        <translation>Aller au code source</translation>
    </message>
    <message>
        <source>When did this last change?</source>
        <translation>Quand cela a-t-il changé pour la dernière fois&#xa0;?</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Surveiller</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
</context>
<context>
    <name>_Choices</name>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
</context>
<context>
    <name>donjon</name>
    <message>
        <source>The player cannot reach “{place}”: no way leads there from “{start}”, and no rule moves the player there.</source>
        <translation>Le joueur ne peut pas atteindre «&#xa0;{place}&#xa0;»&#xa0;: aucun chemin n’y mène depuis «&#xa0;{start}&#xa0;», et aucune règle ne l’y déplace.</translation>
    </message>
    <message>
        <source>The routine “{name}” is never called in the course of a game.</source>
        <translation>La routine «&#xa0;{name}&#xa0;» n’est jamais appelée au cours d’une partie.</translation>
    </message>
    <message>
        <source>A story needs a place to start in. Declare one: “Le jardin est un lieu.”</source>
        <translation>Une histoire a besoin d’un lieu où commencer. Déclarez-en un&#xa0;: «&#xa0;Le jardin est un lieu.&#xa0;»</translation>
    </message>
    <message>
        <source>Add a place</source>
        <translation>Ajouter un lieu</translation>
    </message>
    <message>
        <source>The official player cannot load “{name}”. Name the file with unaccented letters, digits and “_” only, and one dot before its extension.</source>
        <translation>Le lecteur officiel ne peut pas charger «&#xa0;{name}&#xa0;». Nommez le fichier uniquement avec des lettres sans accent, des chiffres et «&#xa0;_&#xa0;», et un seul point avant l’extension.</translation>
    </message>
    <message>
        <source>“{name}” is missing. Put it in the folder “{folder}”.</source>
        <translation>«&#xa0;{name}&#xa0;» est introuvable. Placez-le dans le dossier «&#xa0;{folder}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” belongs to the language or to the standard actions.</source>
        <translation>«&#xa0;{name}&#xa0;» appartient au langage ou aux actions de base.</translation>
    </message>
    <message>
        <source>The game would not take “{name}” for a name of this sort.</source>
        <translation>Le jeu n’accepterait pas «&#xa0;{name}&#xa0;» comme nom de cette sorte.</translation>
    </message>
    <message>
        <source>“{name}” already has a meaning.</source>
        <translation>«&#xa0;{name}&#xa0;» a déjà un sens.</translation>
    </message>
    <message>
        <source>“{file}” includes itself, directly or through other files.</source>
        <translation>«&#xa0;{file}&#xa0;» s’inclut lui-même, directement ou par d’autres fichiers.</translation>
    </message>
    <message>
        <source>“{file}” has already been included.</source>
        <translation>«&#xa0;{file}&#xa0;» a déjà été inclus.</translation>
    </message>
    <message>
        <source>Files are included more than {limit} levels deep.</source>
        <translation>Les fichiers sont inclus sur plus de {limit} niveaux.</translation>
    </message>
    <message>
        <source>“{file}” lies outside the folder that this story may read from.</source>
        <translation>«&#xa0;{file}&#xa0;» se trouve hors du dossier que cette histoire a le droit de lire.</translation>
    </message>
    <message>
        <source>“{file}” cannot be included: {cause}</source>
        <translation>Impossible d’inclure «&#xa0;{file}&#xa0;»&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>With what it includes, the story is larger than {limit} MB.</source>
        <translation>Avec ce qu’elle inclut, l’histoire dépasse {limit} Mo.</translation>
    </message>
    <message>
        <source>“{name}” is not a setting.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un paramètre.</translation>
    </message>
    <message>
        <source>Nothing has been declared yet that this sentence could refer to.</source>
        <translation>Rien n’a encore été déclaré à quoi cette phrase puisse se rapporter.</translation>
    </message>
    <message>
        <source>No place has been declared yet that “ici” could refer to.</source>
        <translation>Aucun lieu n’a encore été déclaré auquel «&#xa0;ici&#xa0;» puisse se rapporter.</translation>
    </message>
    <message>
        <source>“{name}” has not been declared.</source>
        <translation>«&#xa0;{name}&#xa0;» n’a pas été déclaré.</translation>
    </message>
    <message>
        <source>“{name}” is declared further on. This sentence must come after its declaration.</source>
        <translation>«&#xa0;{name}&#xa0;» est déclaré plus loin. Cette phrase doit venir après sa déclaration.</translation>
    </message>
    <message>
        <source>The place “{name}” has already been declared.</source>
        <translation>Le lieu «&#xa0;{name}&#xa0;» a déjà été déclaré.</translation>
    </message>
    <message>
        <source>“{name}” is not a list.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas une liste.</translation>
    </message>
    <message>
        <source>“{name}” is not a resource. “Il y a …” is for resources; for an object, write “… est un objet ici”.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas une ressource. «&#xa0;Il y a …&#xa0;» est réservé aux ressources&#xa0;; pour un objet, écrivez «&#xa0;… est un objet ici&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is no place or object of this story.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est ni un lieu ni un objet de cette histoire.</translation>
    </message>
    <message>
        <source>“{name}” is no place of this story.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un lieu de cette histoire.</translation>
    </message>
    <message>
        <source>A place, a door or an obstacle lies in a direction, such as “au nord de …” or “en bas de …”.</source>
        <translation>Un lieu, une porte ou un obstacle se situe dans une direction, comme «&#xa0;au nord de …&#xa0;» ou «&#xa0;en bas de …&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” already has a position. Only places, doors and obstacles can have several.</source>
        <translation>«&#xa0;{name}&#xa0;» a déjà une position. Seuls les lieux, les portes et les obstacles peuvent en avoir plusieurs.</translation>
    </message>
    <message>
        <source>“{name}” would be inside itself.</source>
        <translation>«&#xa0;{name}&#xa0;» se trouverait à l’intérieur de lui-même.</translation>
    </message>
    <message>
        <source>The official engine cannot tell “{name}” from the place “{other}”, since their nouns are the same. Join the words with a hyphen, or use “de”.</source>
        <translation>Le moteur officiel ne distingue pas «&#xa0;{name}&#xa0;» du lieu «&#xa0;{other}&#xa0;», car leur nom est le même. Reliez les mots par un trait d’union, ou employez «&#xa0;de&#xa0;».</translation>
    </message>
    <message>
        <source>The official engine cannot load a name with a number as a word of its own. Join it to a letter, as in “salle b3”.</source>
        <translation>Le moteur officiel ne peut pas charger un nom dont un mot est un nombre. Collez-le à une lettre, comme dans «&#xa0;salle b3&#xa0;».</translation>
    </message>
    <message>
        <source>The game opens with “commencer le jeu”, where “le jeu” will mean “{name}”: no opening rule will run. Rename it.</source>
        <translation>La partie s’ouvre par «&#xa0;commencer le jeu&#xa0;», où «&#xa0;le jeu&#xa0;» désignera «&#xa0;{name}&#xa0;»&#xa0;: aucune règle d’introduction ne s’exécutera. Renommez-le.</translation>
    </message>
    <message>
        <source>“{name}” is only small words such as “de” once its accents are dropped, so players cannot name it. Give it a synonym.</source>
        <translation>Sans ses accents, «&#xa0;{name}&#xa0;» n’est fait que de petits mots comme «&#xa0;de&#xa0;»&#xa0;: les joueurs ne peuvent pas le nommer. Donnez-lui un synonyme.</translation>
    </message>
    <message>
        <source>Write “Les ressources du jeu se trouvent dans le dossier mon_dossier.”, with only letters, digits, - and _ in the name.</source>
        <translation>Écrivez «&#xa0;Les ressources du jeu se trouvent dans le dossier mon_dossier.&#xa0;», avec seulement des lettres, des chiffres, - et _ dans le nom.</translation>
    </message>
    <message>
        <source>The kind “{name}” descends from itself, or from too many others.</source>
        <translation>La classe «&#xa0;{name}&#xa0;» descend d’elle-même, ou de trop de classes.</translation>
    </message>
    <message>
        <source>The kind “{name}” already has a parent.</source>
        <translation>La classe «&#xa0;{name}&#xa0;» a déjà un parent.</translation>
    </message>
    <message>
        <source>The state “{name}” already exists.</source>
        <translation>L’état «&#xa0;{name}&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>“{name}” is not a state. Declare it: “{name} est un état.”</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un état. Déclarez-le&#xa0;: «&#xa0;{name} est un état.&#xa0;»</translation>
    </message>
    <message>
        <source>“{name}” stands for nothing in this block, so this cannot work.</source>
        <translation>«&#xa0;{name}&#xa0;» ne désigne rien dans ce bloc&#xa0;: cela ne peut pas fonctionner.</translation>
    </message>
    <message>
        <source>“{owner}” is declared with no “{name}”, so this will fail.</source>
        <translation>«&#xa0;{owner}&#xa0;» est déclaré sans «&#xa0;{name}&#xa0;»&#xa0;: cela échouera.</translation>
    </message>
    <message>
        <source>“{owner}” already has a “{name}”. The first one counts, and this one is ignored.</source>
        <translation>«&#xa0;{owner}&#xa0;» a déjà une propriété «&#xa0;{name}&#xa0;». La première compte, et celle-ci est ignorée.</translation>
    </message>
    <message>
        <source>The engine works out “{name}” itself, so it cannot be declared.</source>
        <translation>Le moteur calcule lui-même «&#xa0;{name}&#xa0;», qui ne peut donc pas être déclaré.</translation>
    </message>
    <message>
        <source>No action “{verb}” has been declared above.</source>
        <translation>Aucune action «&#xa0;{verb}&#xa0;» n’a été déclarée plus haut.</translation>
    </message>
    <message>
        <source>A synonym of an action is a verb in the infinitive.</source>
        <translation>Le synonyme d’une action est un verbe à l’infinitif.</translation>
    </message>
    <message>
        <source>“{verb}” already stands for “{other}”.</source>
        <translation>«&#xa0;{verb}&#xa0;» signifie déjà «&#xa0;{other}&#xa0;».</translation>
    </message>
    <message>
        <source>This action already exists. To change it, write “règle remplacer …”.</source>
        <translation>Cette action existe déjà. Pour la modifier, écrivez «&#xa0;règle remplacer …&#xa0;».</translation>
    </message>
    <message>
        <source>This action is replaced twice.</source>
        <translation>Cette action est remplacée deux fois.</translation>
    </message>
    <message>
        <source>The objects of this rule are not understood.</source>
        <translation>Les compléments de cette règle ne sont pas compris.</translation>
    </message>
    <message>
        <source>“{name}” is not a known state, so it becomes a new one.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un état connu&#xa0;: il devient un nouvel état.</translation>
    </message>
    <message>
        <source>“{name}” is not a known kind, so it becomes a new kind of object.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas une classe connue&#xa0;: elle devient une nouvelle classe d’objets.</translation>
    </message>
    <message>
        <source>The built-in kind “{name}” cannot be changed, so this sentence does nothing.</source>
        <translation>La classe prédéfinie «&#xa0;{name}&#xa0;» ne peut pas être modifiée&#xa0;: cette phrase ne fait rien.</translation>
    </message>
    <message>
        <source>“{name}” is taken to mean the place “{place}”.</source>
        <translation>«&#xa0;{name}&#xa0;» est compris comme le lieu «&#xa0;{place}&#xa0;».</translation>
    </message>
    <message>
        <source>No action has this form and these definitions, so a new one is added.</source>
        <translation>Aucune action n’a cette forme et ces définitions&#xa0;: une nouvelle action est ajoutée.</translation>
    </message>
    <message>
        <source>“{name}” names nothing in this story, so this will fail when it runs.</source>
        <translation>«&#xa0;{name}&#xa0;» ne désigne rien dans cette histoire&#xa0;: ceci échouera à l’exécution.</translation>
    </message>
    <message>
        <source>Nothing in this story has a property “{name}”.</source>
        <translation>Rien dans cette histoire n’a de propriété «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is not a kind, so nothing can be one.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas une classe&#xa0;: rien ne peut en faire partie.</translation>
    </message>
    <message>
        <source>Nothing in this story is ever “{name}”.</source>
        <translation>Rien dans cette histoire n’est jamais «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>The engine works out “{name}” itself, so changing it will fail.</source>
        <translation>Le moteur calcule lui-même «&#xa0;{name}&#xa0;»&#xa0;: le changer échouera.</translation>
    </message>
    <message>
        <source>There is no routine “{name}”, so this will fail when it runs.</source>
        <translation>Il n’y a pas de routine «&#xa0;{name}&#xa0;»&#xa0;: ceci échouera à l’exécution.</translation>
    </message>
    <message>
        <source>No routine “{name}” takes this number of arguments.</source>
        <translation>Aucune routine «&#xa0;{name}&#xa0;» ne prend ce nombre d’arguments.</translation>
    </message>
    <message>
        <source>There is no action “{verb}” with this number of objects, so this never runs.</source>
        <translation>Il n’y a pas d’action «&#xa0;{verb}&#xa0;» avec ce nombre de compléments&#xa0;: ceci ne s’exécute jamais.</translation>
    </message>
    <message>
        <source>Rules go by an action’s own verb, so one on the synonym “{verb}” never runs.</source>
        <translation>Les règles suivent le verbe propre d’une action&#xa0;: une règle sur le synonyme «&#xa0;{verb}&#xa0;» ne s’exécute jamais.</translation>
    </message>
    <message>
        <source>“{name}” is not the full name of anything, so this rule never runs for it.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est le nom complet de rien&#xa0;: cette règle ne s’exécute jamais pour ce nom.</translation>
    </message>
    <message>
        <source>Only the last rule on “une action quelconque” runs, and this is not it.</source>
        <translation>Seule la dernière règle sur «&#xa0;une action quelconque&#xa0;» s’exécute, et ce n’est pas celle-ci.</translation>
    </message>
    <message>
        <source>“est” does not test a position, so this condition never holds. Use “se trouve”.</source>
        <translation>«&#xa0;est&#xa0;» ne teste pas une position&#xa0;: cette condition n’est jamais vraie. Employez «&#xa0;se trouve&#xa0;».</translation>
    </message>
    <message>
        <source>“est {word}” compares with that very word, so this condition never holds.</source>
        <translation>«&#xa0;est {word}&#xa0;» compare avec ce mot lui-même&#xa0;: cette condition n’est jamais vraie.</translation>
    </message>
    <message>
        <source>“{name}” is an object, so this opens no way. For a place, write “est un lieu”.</source>
        <translation>«&#xa0;{name}&#xa0;» est un objet&#xa0;: cela n’ouvre aucun passage. Pour un lieu, écrivez «&#xa0;est un lieu&#xa0;».</translation>
    </message>
    <message>
        <source>From “{place}”, this direction already leads to “{other}”.</source>
        <translation>Depuis «&#xa0;{place}&#xa0;», cette direction mène déjà à «&#xa0;{other}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is no “{kind}”, so examining it does not show what it holds.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un «&#xa0;{kind}&#xa0;»&#xa0;: l’examiner ne montre pas ce qui s’y trouve.</translation>
    </message>
    <message>
        <source>Only a declared property can be changed, and “{owner}” is declared with no “{name}”.</source>
        <translation>Seule une propriété déclarée peut changer, et la déclaration de «&#xa0;{owner}&#xa0;» n’a pas de «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” becomes a new kind of object. Somewhere that the player can be is “un lieu”.</source>
        <translation>«&#xa0;{name}&#xa0;» devient un nouveau type d’objet. Un endroit où le joueur peut se trouver est «&#xa0;un lieu&#xa0;».</translation>
    </message>
    <message>
        <source>“{file}” is looked for beside the story, so save the story first.</source>
        <translation>«&#xa0;{file}&#xa0;» est cherché à côté de l’histoire&#xa0;: enregistrez-la d’abord.</translation>
    </message>
    <message>
        <source>This was not understood when the story was compiled.</source>
        <translation>Ceci n’a pas été compris lors de la compilation de l’histoire.</translation>
    </message>
    <message>
        <source>“{name}” names nothing at this moment.</source>
        <translation>«&#xa0;{name}&#xa0;» ne désigne rien à cet instant.</translation>
    </message>
    <message>
        <source>“{name}” is not an element of the story.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un élément de l’histoire.</translation>
    </message>
    <message>
        <source>“{name}” is not an object.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un objet.</translation>
    </message>
    <message>
        <source>“{name}” is not a number.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>“{owner}” has no property “{name}”.</source>
        <translation>«&#xa0;{owner}&#xa0;» n’a pas de propriété «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” cannot be changed in this way.</source>
        <translation>«&#xa0;{name}&#xa0;» ne peut pas être modifié de cette façon.</translation>
    </message>
    <message>
        <source>Nothing lies that way from here.</source>
        <translation>Il n’y a rien dans cette direction depuis ici.</translation>
    </message>
    <message>
        <source>“{name}” cannot be put inside itself.</source>
        <translation>«&#xa0;{name}&#xa0;» ne peut pas être placé à l’intérieur de lui-même.</translation>
    </message>
    <message>
        <source>There is no single action “{verb}” with this number of objects.</source>
        <translation>Il n’y a pas une seule et unique action «&#xa0;{verb}&#xa0;» avec ce nombre de compléments.</translation>
    </message>
    <message>
        <source>No routine “{name}” takes these arguments.</source>
        <translation>Aucune routine «&#xa0;{name}&#xa0;» ne prend ces arguments.</translation>
    </message>
    <message>
        <source>Several routines “{name}” suit these arguments equally well.</source>
        <translation>Plusieurs routines «&#xa0;{name}&#xa0;» conviennent aussi bien à ces arguments.</translation>
    </message>
    <message>
        <source>None of “{name}” is left anywhere, and the official engine cannot then create more.</source>
        <translation>Il ne reste de «&#xa0;{name}&#xa0;» nulle part, et le moteur officiel ne peut alors plus en créer.</translation>
    </message>
    <message>
        <source>This choice has no option to offer.</source>
        <translation>Ce choix n’a aucune option à proposer.</translation>
    </message>
    <message>
        <source>“{title}” keeps calling itself. The turn was stopped after {limit} calls.</source>
        <translation>«&#xa0;{title}&#xa0;» ne cesse de s’appeler. Le tour a été interrompu après {limit} appels.</translation>
    </message>
    <message>
        <source>This text keeps showing itself. The turn was stopped after {limit} levels.</source>
        <translation>Ce texte ne cesse de s’afficher lui-même. Le tour a été interrompu après {limit} niveaux.</translation>
    </message>
    <message>
        <source>The turn was stopped after {limit} instructions and texts.</source>
        <translation>Le tour a été interrompu après {limit} instructions et textes.</translation>
    </message>
    <message>
        <source>The game is over, so this command is refused.</source>
        <translation>La partie est terminée&#xa0;: cette commande est refusée.</translation>
    </message>
    <message>
        <source>This is not one of the answers that the game is waiting for.</source>
        <translation>Ce n’est pas l’une des réponses que le jeu attend.</translation>
    </message>
    <message>
        <source>No routine fits “{call}”.</source>
        <translation>Aucune routine ne correspond à «&#xa0;{call}&#xa0;».</translation>
    </message>
    <message>
        <source>There is nothing in this command.</source>
        <translation>Cette commande est vide.</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>Ce texte n’a pas de guillemet fermant.</translation>
    </message>
    <message>
        <source>A full stop is expected at the end of this sentence.</source>
        <translation>Un point est attendu à la fin de cette phrase.</translation>
    </message>
    <message>
        <source>A colon is expected at the end of this heading.</source>
        <translation>Un deux-points est attendu à la fin de cet en-tête.</translation>
    </message>
    <message>
        <source>This sentence has more than {limit} words. Is a full stop missing?</source>
        <translation>Cette phrase compte plus de {limit} mots. Manque-t-il un point&#xa0;?</translation>
    </message>
    <message>
        <source>This is nested more than {limit} levels deep.</source>
        <translation>Ceci est imbriqué sur plus de {limit} niveaux.</translation>
    </message>
    <message>
        <source>Instructions end with a full stop. Semicolons belong to version 1 of the language.</source>
        <translation>Les instructions se terminent par un point. Les points-virgules appartiennent à la version 1 du langage.</translation>
    </message>
    <message>
        <source>This is a rule in version 1 syntax. A rule now opens with “règle” and closes with “fin règle”.</source>
        <translation>Cette règle suit la syntaxe de la version 1. Une règle commence désormais par «&#xa0;règle&#xa0;» et se termine par «&#xa0;fin règle&#xa0;».</translation>
    </message>
    <message>
        <source>This is an action in version 1 syntax. Write “action …:”, its phases, and “fin action”.</source>
        <translation>Cette action suit la syntaxe de la version 1. Écrivez «&#xa0;action …:&#xa0;», ses phases, puis «&#xa0;fin action&#xa0;».</translation>
    </message>
    <message>
        <source>This is a reaction in version 1 syntax. Write “réaction de …:”, its instructions, and “fin réaction”.</source>
        <translation>Cette réaction suit la syntaxe de la version 1. Écrivez «&#xa0;réaction de …:&#xa0;», ses instructions, puis «&#xa0;fin réaction&#xa0;».</translation>
    </message>
    <message>
        <source>A definition is expected here, such as “Le salon est un lieu.” or “Sa description est &quot;…&quot;.”</source>
        <translation>Une définition est attendue ici, comme «&#xa0;Le salon est un lieu.&#xa0;» ou «&#xa0;Sa description est &quot;…&quot;.&#xa0;»</translation>
    </message>
    <message>
        <source>An instruction belongs in a rule, an action, a routine or a reaction.</source>
        <translation>Une instruction se place dans une règle, une action, une routine ou une réaction.</translation>
    </message>
    <message>
        <source>“{word}” opens no known kind of sentence.</source>
        <translation>«&#xa0;{word}&#xa0;» ne commence aucune sorte de phrase connue.</translation>
    </message>
    <message>
        <source>Two attributes need “et” or a comma between them.</source>
        <translation>Il faut «&#xa0;et&#xa0;» ou une virgule entre deux attributs.</translation>
    </message>
    <message>
        <source>“{words}” becomes one single state. Attributes need “et” or a comma between them.</source>
        <translation>«&#xa0;{words}&#xa0;» devient un seul état. Il faut «&#xa0;et&#xa0;» ou une virgule entre les attributs.</translation>
    </message>
    <message>
        <source>The last of several attributes is joined by “et”, not by a comma.</source>
        <translation>Le dernier de plusieurs attributs se relie par «&#xa0;et&#xa0;», et non par une virgule.</translation>
    </message>
    <message>
        <source>An element has one position: either “ici” or a named one.</source>
        <translation>Un élément a une seule position&#xa0;: soit «&#xa0;ici&#xa0;», soit une position nommée.</translation>
    </message>
    <message>
        <source>A synonym is written without quotes.</source>
        <translation>Un synonyme s’écrit sans guillemets.</translation>
    </message>
    <message>
        <source>Only a resource is declared with “des” or a number. Use “les”.</source>
        <translation>Seule une ressource se déclare avec «&#xa0;des&#xa0;» ou un nombre. Employez «&#xa0;les&#xa0;».</translation>
    </message>
    <message>
        <source>A counter starts at a whole number, zero or more: “initialisé à 3”.</source>
        <translation>Un compteur part d’un nombre entier, nul ou positif&#xa0;: «&#xa0;initialisé à 3&#xa0;».</translation>
    </message>
    <message>
        <source>This bracket is never closed. To print one, put a backslash before it.</source>
        <translation>Ce crochet n’est jamais refermé. Pour en afficher un, faites-le précéder d’une barre oblique inverse.</translation>
    </message>
    <message>
        <source>The official compiler needs “du”, “de la”, “de l’” or “des” here. For a proper name, write “Sa …” or “Son …” right after its declaration.</source>
        <translation>Le compilateur officiel exige ici «&#xa0;du&#xa0;», «&#xa0;de la&#xa0;», «&#xa0;de l’&#xa0;» ou «&#xa0;des&#xa0;». Pour un nom propre, écrivez «&#xa0;Sa …&#xa0;» ou «&#xa0;Son …&#xa0;» juste après sa déclaration.</translation>
    </message>
    <message>
        <source>A word is missing beside this “et”.</source>
        <translation>Il manque un mot à côté de ce «&#xa0;et&#xa0;».</translation>
    </message>
    <message>
        <source>The official compiler takes this sentence for a new object. Use “vaut”.</source>
        <translation>Le compilateur officiel prend cette phrase pour un nouvel objet. Employez «&#xa0;vaut&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” is more than a name can hold: a noun, one complement such as “de bois”, and adjectives joined by “et”.</source>
        <translation>«&#xa0;{name}&#xa0;» est trop long pour un nom&#xa0;: un substantif, un complément comme «&#xa0;de bois&#xa0;», et des adjectifs reliés par «&#xa0;et&#xa0;».</translation>
    </message>
    <message>
        <source>A position is expected here, such as “ici”, “dans le coffre” or “au nord du salon”.</source>
        <translation>Une position est attendue ici, comme «&#xa0;ici&#xa0;», «&#xa0;dans le coffre&#xa0;» ou «&#xa0;au nord du salon&#xa0;».</translation>
    </message>
    <message>
        <source>Only “sans titre” and “sans unité” can follow a corner of the status bar.</source>
        <translation>Seuls «&#xa0;sans titre&#xa0;» et «&#xa0;sans unité&#xa0;» peuvent suivre un coin du cartouche.</translation>
    </message>
    <message>
        <source>“{word}” should be a verb in the infinitive.</source>
        <translation>«&#xa0;{word}&#xa0;» devrait être un verbe à l’infinitif.</translation>
    </message>
    <message>
        <source>“fin {keyword}” is missing for this block.</source>
        <translation>Il manque «&#xa0;fin {keyword}&#xa0;» à ce bloc.</translation>
    </message>
    <message>
        <source>“fin {keyword}” is expected here.</source>
        <translation>«&#xa0;fin {keyword}&#xa0;» est attendu ici.</translation>
    </message>
    <message>
        <source>“{words}” has no block to belong to here.</source>
        <translation>«&#xa0;{words}&#xa0;» n’appartient ici à aucun bloc.</translation>
    </message>
    <message>
        <source>“choix &quot;…&quot;:” or “fin choisir” is expected here.</source>
        <translation>«&#xa0;choix &quot;…&quot;:&#xa0;» ou «&#xa0;fin choisir&#xa0;» est attendu ici.</translation>
    </message>
    <message>
        <source>A choice opens with “choisir:” or “choisir librement:”.</source>
        <translation>Un choix commence par «&#xa0;choisir:&#xa0;» ou «&#xa0;choisir librement:&#xa0;».</translation>
    </message>
    <message>
        <source>An instruction is expected here: a verb in the infinitive and what it acts on.</source>
        <translation>Une instruction est attendue ici&#xa0;: un verbe à l’infinitif et ce sur quoi il agit.</translation>
    </message>
    <message>
        <source>“{word}” is not an instruction, and will fail when it runs.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas une instruction, et échouera à l’exécution.</translation>
    </message>
    <message>
        <source>This instruction will fail when it runs. Write it like this: {example}</source>
        <translation>Cette instruction échouera à l’exécution. Écrivez-la ainsi&#xa0;: {example}</translation>
    </message>
    <message>
        <source>This instruction is not understood. Write it like this: {example}</source>
        <translation>Cette instruction n’est pas comprise. Écrivez-la ainsi&#xa0;: {example}</translation>
    </message>
    <message>
        <source>A condition is expected here, such as “le coffre est ouvert” or “le score atteint 3”.</source>
        <translation>Une condition est attendue ici, comme «&#xa0;le coffre est ouvert&#xa0;» ou «&#xa0;le score atteint 3&#xa0;».</translation>
    </message>
    <message>
        <source>The brackets of this condition do not pair up.</source>
        <translation>Les parenthèses de cette condition ne sont pas appariées.</translation>
    </message>
    <message>
        <source>A rule opens with “règle avant …:”, “règle après …:” or “règle remplacer …:”.</source>
        <translation>Une règle commence par «&#xa0;règle avant …:&#xa0;», «&#xa0;règle après …:&#xa0;» ou «&#xa0;règle remplacer …:&#xa0;».</translation>
    </message>
    <message>
        <source>An action opens with a verb and at most two objects, as in “action ouvrir ceci avec cela:”.</source>
        <translation>Une action commence par un verbe et deux compléments au plus, comme dans «&#xa0;action ouvrir ceci avec cela:&#xa0;».</translation>
    </message>
    <message>
        <source>The first object of an action is “ceci” and the second is “cela”.</source>
        <translation>Le premier complément d’une action est «&#xa0;ceci&#xa0;» et le second est «&#xa0;cela&#xa0;».</translation>
    </message>
    <message>
        <source>The phases of an action are prérequis, exécution and épilogue.</source>
        <translation>Les phases d’une action sont prérequis, exécution et épilogue.</translation>
    </message>
    <message>
        <source>A definition is expected here, such as “ceci est un objet visible.” Is “phase exécution:” missing?</source>
        <translation>Une définition est attendue ici, comme «&#xa0;ceci est un objet visible.&#xa0;» Manque-t-il «&#xa0;phase exécution:&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The heading of this action has no “{word}”.</source>
        <translation>L’en-tête de cette action n’a pas de «&#xa0;{word}&#xa0;».</translation>
    </message>
    <message>
        <source>The name of a routine is one word of letters, digits and underscores, and no keyword.</source>
        <translation>Le nom d’une routine est un seul mot fait de lettres, de chiffres et de tirets bas, et n’est pas un mot-clé.</translation>
    </message>
    <message>
        <source>A parameter is expected here: “ceci est un …”, then perhaps “cela est un …”.</source>
        <translation>Un paramètre est attendu ici&#xa0;: «&#xa0;ceci est un …&#xa0;», puis éventuellement «&#xa0;cela est un …&#xa0;».</translation>
    </message>
    <message>
        <source>This tag opens a passage that no “[fin]” closes.</source>
        <translation>Cette balise ouvre un passage qu’aucun «&#xa0;[fin]&#xa0;» ne referme.</translation>
    </message>
    <message>
        <source>“[{tag}]” does not fit the passage that is open here.</source>
        <translation>«&#xa0;[{tag}]&#xa0;» ne convient pas au passage ouvert ici.</translation>
    </message>
    <message>
        <source>A second condition opens with “et si” or “ou si”. Without “si”, this one never holds.</source>
        <translation>Une seconde condition commence par «&#xa0;et si&#xa0;» ou «&#xa0;ou si&#xa0;». Sans «&#xa0;si&#xa0;», celle-ci n’est jamais vraie.</translation>
    </message>
    <message>
        <source>A text is written between straight quotes: &quot;…&quot;. Guillemets can stand inside them.</source>
        <translation>Un texte s’écrit entre guillemets droits&#xa0;: &quot;…&quot;. Les guillemets français peuvent figurer à l’intérieur.</translation>
    </message>
    <message>
        <source>What the player has is tested with “possède”.</source>
        <translation>Ce que le joueur a sur lui se teste avec «&#xa0;possède&#xa0;».</translation>
    </message>
    <message>
        <source>The language has no such sentence. Write it like this: {example}</source>
        <translation>Le langage ne connaît pas cette phrase. Écrivez-la ainsi&#xa0;: {example}</translation>
    </message>
    <message>
        <source>“@IFID@” stands for the story’s unique identifier, which is yet to be filled in.</source>
        <translation>«&#xa0;@IFID@&#xa0;» tient la place de l’identifiant unique de l’histoire, qui reste à remplir.</translation>
    </message>
    <message>
        <source>The language has no such instruction. Write it like this: {example}</source>
        <translation>Le langage ne connaît pas cette instruction. Écrivez-la ainsi&#xa0;: {example}</translation>
    </message>
    <message>
        <source>“[{tag}]” is not a tag. “[c …]” prints a counter and “[intitulé …]” a name. To print a bracket, put a backslash before it.</source>
        <translation>«&#xa0;[{tag}]&#xa0;» n’est pas une balise. «&#xa0;[c …]&#xa0;» affiche un compteur et «&#xa0;[intitulé …]&#xa0;» un nom. Pour afficher un crochet, faites-le précéder d’une barre oblique inverse.</translation>
    </message>
    <message>
        <source>A comment opens with “--”.</source>
        <translation>Un commentaire commence par «&#xa0;--&#xa0;».</translation>
    </message>
    <message>
        <source>“sinonsi” is one word. In two, it needs a “fin si” of its own.</source>
        <translation>«&#xa0;sinonsi&#xa0;» s’écrit en un mot. En deux, il lui faut son propre «&#xa0;fin si&#xa0;».</translation>
    </message>
    <message>
        <source>A comma, not “alors”, parts a condition from its instruction.</source>
        <translation>C’est une virgule, et non «&#xa0;alors&#xa0;», qui sépare une condition de son instruction.</translation>
    </message>
    <message>
        <source>The official player takes “alors” for a part of the condition.</source>
        <translation>Le lecteur officiel prend «&#xa0;alors&#xa0;» pour une partie de la condition.</translation>
    </message>
    <message>
        <source>Conditions are written in words: “{words}” in place of “{sign}”.</source>
        <translation>Les conditions s’écrivent en toutes lettres&#xa0;: «&#xa0;{words}&#xa0;» au lieu de «&#xa0;{sign}&#xa0;».</translation>
    </message>
    <message>
        <source>A text is written between straight quotes: &quot;…&quot;.</source>
        <translation>Un texte s’écrit entre guillemets droits&#xa0;: &quot;…&quot;.</translation>
    </message>
    <message>
        <source>The name of an included file is written between straight quotes.</source>
        <translation>Le nom d’un fichier inclus s’écrit entre guillemets droits.</translation>
    </message>
    <message>
        <source>“{name}” becomes a new property, which nothing shows by itself.</source>
        <translation>«&#xa0;{name}&#xa0;» devient une nouvelle propriété, qui ne s’affiche pas d’elle-même.</translation>
    </message>
    <message>
        <source>After {limit} sentences that were not understood, the rest of the file was not read.</source>
        <translation>Après {limit} phrases incomprises, la suite du fichier n’a pas été lue.</translation>
    </message>
    <message>
        <source>A topic is expected after “concernant”. With none, write “basique:”.</source>
        <translation>Un sujet est attendu après «&#xa0;concernant&#xa0;». Sans sujet, écrivez «&#xa0;basique:&#xa0;».</translation>
    </message>
    <message>
        <source>This condition is not understood, and will fail when the text is shown.</source>
        <translation>Cette condition n’est pas comprise, et échouera à l’affichage du texte.</translation>
    </message>
    <message>
        <source>The official player does not understand “{words}” and takes the condition to be false. Use “{better}”.</source>
        <translation>Le lecteur officiel ne comprend pas «&#xa0;{words}&#xa0;» et tient la condition pour fausse. Employez «&#xa0;{better}&#xa0;».</translation>
    </message>
    <message>
        <source>A backslash does not protect a quote: the official player prints both. Use « and » instead.</source>
        <translation>Une barre oblique inverse ne protège pas un guillemet&#xa0;: le lecteur officiel affiche les deux. Employez plutôt «&#xa0;et&#xa0;».</translation>
    </message>
    <message>
        <source>The name of a file is letters without accents, digits, underscores and full stops.</source>
        <translation>Un nom de fichier se compose de lettres sans accent, de chiffres, de tirets bas et de points.</translation>
    </message>
    <message>
        <source>The official player does not understand “qu’” here, and takes what follows to be false. Use “si”.</source>
        <translation>Le lecteur officiel ne comprend pas «&#xa0;qu’&#xa0;» ici, et tient la suite pour fausse. Employez «&#xa0;si&#xa0;».</translation>
    </message>
    <message>
        <source>The official player adds or removes the word “{word}” itself. Write “changer … contient {word}” instead.</source>
        <translation>Le lecteur officiel ajoute ou retire le mot «&#xa0;{word}&#xa0;» lui-même. Écrivez plutôt «&#xa0;changer … contient {word}&#xa0;».</translation>
    </message>
    <message>
        <source>The official player accepts only the first answer of this list.</source>
        <translation>Le lecteur officiel n’accepte que la première réponse de cette liste.</translation>
    </message>
    <message>
        <source>“{words}” does nothing here. To show the usual reply first, open the rule with “continuer l’action avant.”</source>
        <translation>«&#xa0;{words}&#xa0;» ne fait rien ici. Pour afficher d’abord la réponse habituelle, commencez la règle par «&#xa0;continuer l’action avant.&#xa0;»</translation>
    </message>
    <message>
        <source>{problem} Did you mean “{suggestion}”?</source>
        <translation>{problem} Vouliez-vous dire «&#xa0;{suggestion}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Write “{text}”</source>
        <translation>Écrire «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>Add “{text}”</source>
        <translation>Ajouter «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>Remove “{text}”</source>
        <translation>Retirer «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>Rewrite in today’s syntax</source>
        <translation>Réécrire dans la syntaxe actuelle</translation>
    </message>
    <message>
        <source>Convert the whole file from version 1</source>
        <translation>Convertir tout le fichier depuis la version 1</translation>
    </message>
    <message>
        <source>Write a story, play it, and debug your testers&apos; saves.</source>
        <translation>Écrivez une histoire, jouez-y et déboguez les sauvegardes de vos testeurs.</translation>
    </message>
    <message>
        <source>New Donjon story</source>
        <translation>Nouvelle histoire Donjon</translation>
    </message>
    <message>
        <source>A short story</source>
        <translation>Une courte histoire</translation>
    </message>
    <message>
        <source>A save to debug</source>
        <translation>Une sauvegarde à déboguer</translation>
    </message>
    <message>
        <source>A recording as a test</source>
        <translation>Un enregistrement servant de test</translation>
    </message>
    <message>
        <source>Standard actions</source>
        <translation>Actions de base</translation>
    </message>
    <message>
        <source>An actions.djn to use in place of ours, unless one is beside the story.</source>
        <translation>Un fichier actions.djn à utiliser à la place du nôtre, sauf s’il y en a un à côté de l’histoire.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Same as recorded</source>
        <translation>Identique à l’enregistrement</translation>
    </message>
    <message>
        <source>Unconfirmed: what differs may be only stock wording</source>
        <translation>Non confirmée&#xa0;: seules les formules du moteur diffèrent peut-être</translation>
    </message>
    <message>
        <source>Different from the recording</source>
        <translation>Différente de l’enregistrement</translation>
    </message>
    <message>
        <source>By hand: {name} is {value}</source>
        <translation>À la main&#xa0;: {name} est {value}</translation>
    </message>
    <message>
        <source>By hand: {name} is no longer {value}</source>
        <translation>À la main&#xa0;: {name} n’est plus {value}</translation>
    </message>
    <message>
        <source>By hand: {name} = {value}</source>
        <translation>À la main&#xa0;: {name} = {value}</translation>
    </message>
    <message>
        <source>By hand: {name} → {value}</source>
        <translation>À la main&#xa0;: {name} → {value}</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>ligne {line}</translation>
    </message>
    <message>
        <source>true</source>
        <translation>vrai</translation>
    </message>
    <message>
        <source>false</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>dans l’inventaire</translation>
    </message>
    <message>
        <source>Save, as the game writes it</source>
        <translation>Sauvegarde, telle que le jeu l’écrit</translation>
    </message>
    <message>
        <source>Save, as the manual describes it</source>
        <translation>Sauvegarde, telle que le manuel la décrit</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Recording, in the layout of version 3.6</source>
        <translation>Enregistrement au format de la version 3.6</translation>
    </message>
    <message>
        <source>Save, in the layout of October 2024</source>
        <translation>Sauvegarde au format d’octobre 2024</translation>
    </message>
    <message>
        <source>Save, in the layout of version 2</source>
        <translation>Sauvegarde au format de la version 2</translation>
    </message>
    <message>
        <source>Plain list of commands</source>
        <translation>Simple liste de commandes</translation>
    </message>
    <message>
        <source>Donjon story</source>
        <translation>Histoire Donjon</translation>
    </message>
    <message>
        <source>Donjon save</source>
        <translation>Sauvegarde Donjon</translation>
    </message>
    <message>
        <source>Donjon recording</source>
        <translation>Enregistrement Donjon</translation>
    </message>
    <message>
        <source>Donjon save or recording</source>
        <translation>Sauvegarde ou enregistrement Donjon</translation>
    </message>
    <message>
        <source>Convert for the game</source>
        <translation>Convertir pour le jeu</translation>
    </message>
    <message>
        <source>Create “{file}”</source>
        <translation>Créer «&#xa0;{file}&#xa0;»</translation>
    </message>
    <message>
        <source>Save the story…</source>
        <translation>Enregistrer l’histoire…</translation>
    </message>
    <message>
        <source>Write “{text}” everywhere</source>
        <translation>Écrire «&#xa0;{text}&#xa0;» partout</translation>
    </message>
    <message>
        <source>A drawn number can only be tested, as in “si le nombre vaut 3”, or printed with “[mémoire nombre]”. Give each result its own “si”.</source>
        <translation>Un nombre tiré peut seulement être testé («&#xa0;si le nombre vaut 3&#xa0;») ou affiché avec «&#xa0;[mémoire nombre]&#xa0;». Donnez un «&#xa0;si&#xa0;» à chaque résultat.</translation>
    </message>
    <message>
        <source>It fails on any answer that is not a short name, such as a number. Give each expected answer its own “choix”.</source>
        <translation>Il échoue sur toute réponse qui n’est pas un nom court, un nombre par exemple. Donnez un «&#xa0;choix&#xa0;» à chaque réponse attendue.</translation>
    </message>
    <message>
        <source>It cannot compare a property that holds a text. Use a state instead.</source>
        <translation>Il ne sait pas comparer une propriété qui contient un texte. Utilisez plutôt un état.</translation>
    </message>
    <message>
        <source>It cannot read a quoted text inside a tag. Put the “si” outside the text.</source>
        <translation>Il ne sait pas lire un texte entre guillemets dans une balise. Sortez le «&#xa0;si&#xa0;» du texte.</translation>
    </message>
    <message>
        <source>It fails while this object is nowhere. Test a state such as “présent” instead.</source>
        <translation>Il échoue tant que cet objet n’est nulle part. Testez plutôt un état comme «&#xa0;présent&#xa0;».</translation>
    </message>
    <message>
        <source>After “se trouve”, “ceci” and “cela” can only be places.</source>
        <translation>Après «&#xa0;se trouve&#xa0;», «&#xa0;ceci&#xa0;» et «&#xa0;cela&#xa0;» ne peuvent être que des lieux.</translation>
    </message>
    <message>
        <source>Compare a count instead, as in “le nombre d’armes dans le coffre dépasse 0”.</source>
        <translation>Comparez plutôt un nombre, comme dans «&#xa0;le nombre d’armes dans le coffre dépasse 0&#xa0;».</translation>
    </message>
    <message>
        <source>It finds no resource that lies in several piles. Test a quantity or a count instead.</source>
        <translation>Il ne trouve pas une ressource répartie en plusieurs piles. Testez plutôt une quantité ou un nombre.</translation>
    </message>
    <message>
        <source>To it, a place is always “vide”.</source>
        <translation>Pour lui, un lieu est toujours «&#xa0;vide&#xa0;».</translation>
    </message>
    <message>
        <source>To it, everything has a description.</source>
        <translation>Pour lui, tout a une description.</translation>
    </message>
    <message>
        <source>Only a rule can ask this.</source>
        <translation>Seule une règle peut poser cette question.</translation>
    </message>
    <message>
        <source>It cannot test the year.</source>
        <translation>Il ne sait pas tester l’année.</translation>
    </message>
    <message>
        <source>It knows “mais pas”, “mais bien”, “mais ni”, “mais soit”, and “n’est ni … ni …”.</source>
        <translation>Il connaît «&#xa0;mais pas&#xa0;», «&#xa0;mais bien&#xa0;», «&#xa0;mais ni&#xa0;», «&#xa0;mais soit&#xa0;» et «&#xa0;n’est ni … ni …&#xa0;».</translation>
    </message>
    <message>
        <source>Use one sentence for each element.</source>
        <translation>Écrivez une phrase par élément.</translation>
    </message>
    <message>
        <source>Each direction needs a sentence of its own.</source>
        <translation>Chaque direction demande sa propre phrase.</translation>
    </message>
    <message>
        <source>Examining it fails. Declare it with “le”, “la” or “les”.</source>
        <translation>L’examiner échoue. Déclarez-le avec «&#xa0;le&#xa0;», «&#xa0;la&#xa0;» ou «&#xa0;les&#xa0;».</translation>
    </message>
    <message>
        <source>A name is declared with “le”, “la”, “les”, or no article.</source>
        <translation>Un nom s’écrit avec «&#xa0;le&#xa0;», «&#xa0;la&#xa0;», «&#xa0;les&#xa0;», ou sans article.</translation>
    </message>
    <message>
        <source>A declaration denies a state with “est non …”.</source>
        <translation>Une déclaration nie un état avec «&#xa0;est non …&#xa0;».</translation>
    </message>
    <message>
        <source>The name of a kind is one word.</source>
        <translation>Le nom d’un type tient en un mot.</translation>
    </message>
    <message>
        <source>A list starts with texts, numbers or names, not a mixture.</source>
        <translation>Une liste commence avec des textes, des nombres ou des noms, sans les mélanger.</translation>
    </message>
    <message>
        <source>Only places and objects have a position.</source>
        <translation>Seuls les lieux et les objets ont une position.</translation>
    </message>
    <message>
        <source>Only a “fond” can be in several places.</source>
        <translation>Seul un «&#xa0;fond&#xa0;» peut être dans plusieurs lieux.</translation>
    </message>
    <message>
        <source>It keeps its own help for a standard action.</source>
        <translation>Il garde sa propre aide pour une action de base.</translation>
    </message>
    <message>
        <source>“impliquant” takes names, and no kinds.</source>
        <translation>«&#xa0;impliquant&#xa0;» accepte des noms, pas des types.</translation>
    </message>
    <message>
        <source>It cannot replace a verb that has an accent. Use “règle avant” and “arrêter l’action”.</source>
        <translation>Il ne sait pas remplacer un verbe accentué. Utilisez «&#xa0;règle avant&#xa0;» et «&#xa0;arrêter l’action&#xa0;».</translation>
    </message>
    <message>
        <source>An action takes one name or one kind. Declare it once for each.</source>
        <translation>Une action accepte un seul nom ou un seul type. Déclarez-la une fois pour chacun.</translation>
    </message>
    <message>
        <source>It never runs a rule on a name that starts with an adjective. Put the adjective after the noun, or join the two with a hyphen.</source>
        <translation>Il n’exécute jamais une règle sur un nom qui commence par un adjectif. Placez l’adjectif après le nom, ou joignez-les par un trait d’union.</translation>
    </message>
    <message>
        <source>It cannot display a counter whose name has an adjective. Join them with a hyphen.</source>
        <translation>Il ne peut pas afficher un compteur dont le nom comporte un adjectif. Reliez-les par un trait d’union.</translation>
    </message>
    <message>
        <source>Write a number before the resource.</source>
        <translation>Écrivez un nombre devant la ressource.</translation>
    </message>
    <message>
        <source>The official compiler refuses this, so the game would not start.</source>
        <translation>Le compilateur officiel refuse ceci&#xa0;: le jeu ne démarrerait pas.</translation>
    </message>
    <message>
        <source>The official player would show an error message here.</source>
        <translation>Le lecteur officiel afficherait ici un message d’erreur.</translation>
    </message>
    <message>
        <source>The official player misreads this condition, and may take the wrong branch.</source>
        <translation>Le lecteur officiel lit mal cette condition, et peut prendre la mauvaise branche.</translation>
    </message>
    <message>
        <source>In the official player, this would do nothing.</source>
        <translation>Dans le lecteur officiel, ceci ne ferait rien.</translation>
    </message>
    <message>
        <source>The official player reads this otherwise, so its game would differ from this one.</source>
        <translation>Le lecteur officiel lit ceci autrement&#xa0;: sa partie différerait de celle-ci.</translation>
    </message>
    <message>
        <source>The official player would print an error, or the wrong words, for this tag.</source>
        <translation>Pour cette balise, le lecteur officiel afficherait une erreur ou d’autres mots.</translation>
    </message>
    <message>
        <source>This is not known to work in the official player. Players may get an error message, or nothing may happen.</source>
        <translation>Rien ne montre que ceci fonctionne dans le lecteur officiel. Les joueurs pourraient voir une erreur, ou rien ne se passerait.</translation>
    </message>
    <message>
        <source>{problem} {advice}</source>
        <translation>{problem} {advice}</translation>
    </message>
    <message>
        <source>Write “{text}”.</source>
        <translation>Écrivez «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>It removes one state at a time. Use a sentence for each.</source>
        <translation>Il retire un seul état à la fois. Écrivez une phrase pour chacun.</translation>
    </message>
    <message>
        <source>Name the place instead of a direction.</source>
        <translation>Nommez le lieu plutôt qu’une direction.</translation>
    </message>
    <message>
        <source>Give the count to a counter with “vaut”, and then add that counter.</source>
        <translation>Donnez ce nombre à un compteur avec «&#xa0;vaut&#xa0;», puis ajoutez ce compteur.</translation>
    </message>
    <message>
        <source>It changes only the title of a counter.</source>
        <translation>Il ne change que le titre d’un compteur.</translation>
    </message>
    <message>
        <source>Here it finds no name that has both a complement and an accent or an apostrophe. Give the object a synonym, and use that.</source>
        <translation>Ici, il ne trouve pas un nom qui a à la fois un complément et un accent ou une apostrophe. Donnez un synonyme à l’objet, et utilisez-le.</translation>
    </message>
    <message>
        <source>Only a list can be told this. Use “déplacer” for objects.</source>
        <translation>Ceci ne vaut que pour une liste. Pour des objets, utilisez «&#xa0;déplacer&#xa0;».</translation>
    </message>
    <message>
        <source>“ajouter” and “retirer” cut a text at “et”, garble its commas and ignore its tags. Use “changer … contient”.</source>
        <translation>«&#xa0;ajouter&#xa0;» et «&#xa0;retirer&#xa0;» coupent un texte à «&#xa0;et&#xa0;», déforment ses virgules et ignorent ses balises. Utilisez «&#xa0;changer … contient&#xa0;».</translation>
    </message>
    <message>
        <source>“changer … contient” takes one item at a time.</source>
        <translation>«&#xa0;changer … contient&#xa0;» n’accepte qu’une valeur à la fois.</translation>
    </message>
    <message>
        <source>The lowest number that it can draw is 1.</source>
        <translation>Le plus petit nombre qu’il peut tirer est 1.</translation>
    </message>
    <message>
        <source>It waits for ten seconds at most.</source>
        <translation>Il attend dix secondes au plus.</translation>
    </message>
    <message>
        <source>A reaction cannot run a command or an action.</source>
        <translation>Une réaction ne peut exécuter ni commande ni action.</translation>
    </message>
    <message>
        <source>A routine can be given a whole number, a quoted text or a full name, of the kind that it takes. It cannot be given “ceci”, “ici” or a property.</source>
        <translation>Une routine peut recevoir un nombre entier, un texte entre guillemets ou un nom complet, du type qu’elle attend. Elle ne peut recevoir ni «&#xa0;ceci&#xa0;», ni «&#xa0;ici&#xa0;», ni une propriété.</translation>
    </message>
    <message>
        <source>The place is shown “dans le cartouche”, and a number in a corner such as “en haut”.</source>
        <translation>Le lieu s’affiche «&#xa0;dans le cartouche&#xa0;», et un nombre dans un coin, comme «&#xa0;en haut&#xa0;».</translation>
    </message>
    <message>
        <source>It runs only the reaction of “ceci” or “cela”.</source>
        <translation>Il n’exécute que la réaction de «&#xa0;ceci&#xa0;» ou de «&#xa0;cela&#xa0;».</translation>
    </message>
    <message>
        <source>A name holds a noun, one complement and adjectives joined by “et”.</source>
        <translation>Un nom comprend un substantif, un complément et des adjectifs joints par «&#xa0;et&#xa0;».</translation>
    </message>
    <message>
        <source>Here it reads a noun, a complement and one adjective at most. Shorten the name, and keep the long one as its “intitulé”.</source>
        <translation>Ici, il lit au plus un substantif, un complément et un adjectif. Raccourcissez le nom, et gardez le long comme «&#xa0;intitulé&#xa0;».</translation>
    </message>
    <message>
        <source>It takes a counter’s name with “de” for a property. Join its words with hyphens.</source>
        <translation>Il prend le nom d’un compteur avec «&#xa0;de&#xa0;» pour une propriété. Joignez ses mots par des traits d’union.</translation>
    </message>
    <message>
        <source>Give the list a name of one word.</source>
        <translation>Donnez à la liste un nom d’un seul mot.</translation>
    </message>
    <message>
        <source>It takes this name for the clock’s. Choose another.</source>
        <translation>Il prend ce nom pour celui de l’horloge. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>It counts by kind, by states that a story can set, and in a named place or object.</source>
        <translation>Il compte par type, par les états qu’une histoire peut donner, et dans un lieu ou un objet nommé.</translation>
    </message>
    <message>
        <source>It knows “les objets dans ceci”, and “les objets qui se trouvent dans …” with a named place or object.</source>
        <translation>Il connaît «&#xa0;les objets dans ceci&#xa0;», et «&#xa0;les objets qui se trouvent dans …&#xa0;» avec un lieu ou un objet nommé.</translation>
    </message>
    <message>
        <source>After “vers”, it needs a direction.</source>
        <translation>Après «&#xa0;vers&#xa0;», il lui faut une direction.</translation>
    </message>
    <message>
        <source>In an object’s “aperçu”, it cannot name, mention or list anything.</source>
        <translation>Dans l’«&#xa0;aperçu&#xa0;» d’un objet, il ne peut rien nommer, mentionner ni lister.</translation>
    </message>
    <message>
        <source>This tag works only with “ceci” or “cela”. Write the words out.</source>
        <translation>Cette balise ne fonctionne qu’avec «&#xa0;ceci&#xa0;» ou «&#xa0;cela&#xa0;». Écrivez les mots en toutes lettres.</translation>
    </message>
    <message>
        <source>It conjugates this verb wrongly. Use “[si …]” and write the forms out.</source>
        <translation>Il conjugue mal ce verbe. Utilisez «&#xa0;[si …]&#xa0;» et écrivez les formes en toutes lettres.</translation>
    </message>
    <message>
        <source>It does not make the participle agree. Write “[v être …]”, the participle and “[es …]”.</source>
        <translation>Il n’accorde pas le participe. Écrivez «&#xa0;[v être …]&#xa0;», le participe et «&#xa0;[es …]&#xa0;».</translation>
    </message>
    <message>
        <source>This element is declared with no such text.</source>
        <translation>Cet élément est déclaré sans ce texte.</translation>
    </message>
    <message>
        <source>This tag has no form with a capital.</source>
        <translation>Cette balise n’a pas de forme avec majuscule.</translation>
    </message>
    <message>
        <source>“[en boucle]” needs a “[puis]”.</source>
        <translation>«&#xa0;[en boucle]&#xa0;» demande un «&#xa0;[puis]&#xa0;».</translation>
    </message>
    <message>
        <source>The world was changed by hand in this play, so the game could not replay it.</source>
        <translation>Le monde a été modifié à la main dans cette partie&#xa0;: le jeu ne pourrait pas la rejouer.</translation>
    </message>
    <message>
        <source>“{name}” was not found, so the page lacks it.</source>
        <translation>«&#xa0;{name}&#xa0;» est introuvable, et manque donc à la page.</translation>
    </message>
    <message>
        <source>The page keeps its own look, and does not load “{name}”.</source>
        <translation>La page garde son apparence et ne charge pas «&#xa0;{name}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>donjon.explorer</name>
    <message>
        <source>Line {line} needs {thing}.</source>
        <translation>La ligne {line} demande {thing}.</translation>
    </message>
    <message>
        <source>No play gets as far as line {line}.</source>
        <translation>Aucune partie ne va jusqu’à la ligne {line}.</translation>
    </message>
    <message>
        <source>{thing} is in {place}, behind {barrier}.</source>
        <translation>Pour trouver {thing}, il faut aller dans {place}, derrière {barrier}.</translation>
    </message>
    <message>
        <source>{thing} is in {place}, which the player never reaches.</source>
        <translation>Pour trouver {thing}, il faut aller dans {place}, où le joueur n’arrive jamais.</translation>
    </message>
    <message>
        <source>{place} is behind {barrier}.</source>
        <translation>Pour atteindre {place}, il faut franchir {barrier}.</translation>
    </message>
    <message>
        <source>The player never reaches {place}.</source>
        <translation>Le joueur n’atteint jamais {place}.</translation>
    </message>
    <message>
        <source>{thing} is nowhere, and is never brought into play.</source>
        <translation>Rien ne place {thing} dans le jeu.</translation>
    </message>
    <message>
        <source>{thing} is in {holder}.</source>
        <translation>On trouve {thing} dans {holder}.</translation>
    </message>
    <message>
        <source>{thing} is never unlocked.</source>
        <translation>Rien ne déverrouille jamais {thing}.</translation>
    </message>
    <message>
        <source>{thing} never lets the player by.</source>
        <translation>Le joueur ne franchit jamais {thing}.</translation>
    </message>
    <message>
        <source>{thing} is never “{state}”.</source>
        <translation>Rien ne met jamais {thing} dans l’état «&#xa0;{state}&#xa0;».</translation>
    </message>
    <message>
        <source>{thing} is always “{state}”.</source>
        <translation>Rien ne sort jamais {thing} de l’état «&#xa0;{state}&#xa0;».</translation>
    </message>
    <message>
        <source>{thing} can never be taken.</source>
        <translation>On ne peut jamais prendre {thing}.</translation>
    </message>
    <message>
        <source>No instruction changes that.</source>
        <translation>Aucune instruction ne change cela.</translation>
    </message>
    <message>
        <source>The player types any command that a rule or an action responds to, walks by direction, and carries things by taking them. They neither undo nor restart.</source>
        <translation>Le joueur tape toute commande à laquelle répond une règle ou une action, se déplace par directions, et prend les objets pour les emporter. Il n’annule rien et ne recommence pas.</translation>
    </message>
    <message>
        <source>Every random draw may go any way.</source>
        <translation>Chaque tirage peut donner n’importe quel résultat.</translation>
    </message>
    <message>
        <source>Commands take no time, and the player may wait for any timer.</source>
        <translation>Les commandes ne prennent pas de temps, et le joueur peut attendre toute minuterie.</translation>
    </message>
    <message>
        <source>Nothing is proved if an ending depends on the clock, on a typed quantity or preposition, or on how often a text was shown.</source>
        <translation>Rien n’est prouvé si une fin dépend de l’horloge, d’une quantité ou d’une préposition tapée, ou du nombre d’affichages d’un texte.</translation>
    </message>
</context>
<context>
    <name>donjon.replay</name>
    <message>
        <source>The file is in {encoding}. The official editor only reads UTF-8 well.</source>
        <translation>Le fichier est en {encoding}. L’éditeur officiel ne lit bien que l’UTF-8.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir en UTF-8</translation>
    </message>
    <message>
        <source>The answer “{answer}” follows no question, so it runs as a command.</source>
        <translation>La réponse «&#xa0;{answer}&#xa0;» ne suit aucune question&#xa0;: elle s’exécute comme une commande.</translation>
    </message>
    <message>
        <source>In the save&apos;s scenario, {place}: {message}</source>
        <translation>Dans le scénario de la sauvegarde, {place}&#xa0;: {message}</translation>
    </message>
    <message>
        <source>The story no longer has “{name}”.</source>
        <translation>L’histoire ne contient plus «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Understood: {verb}</source>
        <translation>Compris&#xa0;: {verb}</translation>
    </message>
    <message>
        <source>Understood: {verb}, ceci = {this}</source>
        <translation>Compris&#xa0;: {verb}, ceci = {this}</translation>
    </message>
    <message>
        <source>Understood: {verb}, ceci = {this}, cela = {that}</source>
        <translation>Compris&#xa0;: {verb}, ceci = {this}, cela = {that}</translation>
    </message>
    <message>
        <source>No action fits, so no rule ran: {reason}</source>
        <translation>Aucune action ne convient, donc aucune règle ne s’est exécutée&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>{rule}: applies</source>
        <translation>{rule}&#xa0;: s’applique</translation>
    </message>
    <message>
        <source>{rule}: about other objects</source>
        <translation>{rule}&#xa0;: porte sur d’autres objets</translation>
    </message>
    <message>
        <source>{rule}: a closer rule wins</source>
        <translation>{rule}&#xa0;: une règle plus précise l’emporte</translation>
    </message>
    <message>
        <source>{condition}: true</source>
        <translation>{condition}&#xa0;: vrai</translation>
    </message>
    <message>
        <source>{condition}: false</source>
        <translation>{condition}&#xa0;: faux</translation>
    </message>
    <message>
        <source>Random draw {draw}: gives {result}</source>
        <translation>Tirage {draw}&#xa0;: donne {result}</translation>
    </message>
    <message>
        <source>Random draw {draw}: succeeds</source>
        <translation>Tirage {draw}&#xa0;: réussit</translation>
    </message>
    <message>
        <source>Random draw {draw}: fails</source>
        <translation>Tirage {draw}&#xa0;: échoue</translation>
    </message>
    <message>
        <source>Stopped here, by {title}</source>
        <translation>Arrêt ici, par {title}</translation>
    </message>
    <message>
        <source>Left out of this list: {count} more</source>
        <translation>Omis de cette liste&#xa0;: {count} de plus</translation>
    </message>
    <message>
        <source>The timers of the routine “{routine}” keep multiplying. All timers were stopped when more than {limit} were running.</source>
        <translation>Les minuteries de la routine «&#xa0;{routine}&#xa0;» se multiplient sans fin. Toutes les minuteries ont été arrêtées quand il y en a eu plus de {limit}.</translation>
    </message>
    <message>
        <source>The line does not start with an infinitive.</source>
        <translation>La ligne ne commence pas par un infinitif.</translation>
    </message>
    <message>
        <source>No action or synonym is named “{verb}”.</source>
        <translation>Aucune action ni aucun synonyme ne s’appelle «&#xa0;{verb}&#xa0;».</translation>
    </message>
    <message>
        <source>“{action}” takes another number of objects.</source>
        <translation>«&#xa0;{action}&#xa0;» prend un autre nombre de compléments.</translation>
    </message>
    <message>
        <source>“{action}” looked for “{words}”</source>
        <translation>«&#xa0;{action}&#xa0;» a cherché «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing has that name or that synonym.</source>
        <translation>Rien ne porte ce nom ni ce synonyme.</translation>
    </message>
    <message>
        <source>{thing} is not of the kind “{kind}”.</source>
        <translation>{thing}&#xa0;: pas du genre «&#xa0;{kind}&#xa0;».</translation>
    </message>
    <message>
        <source>It takes only “{name}”.</source>
        <translation>Elle n’accepte que «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>{thing} is not here, but {position}.</source>
        <translation>{thing}&#xa0;: pas ici, mais {position}.</translation>
    </message>
    <message>
        <source>{thing} is nowhere.</source>
        <translation>{thing}&#xa0;: nulle part.</translation>
    </message>
    <message>
        <source>{thing} is here, but in {holder}, which is closed.</source>
        <translation>{thing}&#xa0;: ici, mais dans {holder}, qu’il faut ouvrir.</translation>
    </message>
    <message>
        <source>{thing} is here, but “{state}” since line {line}.</source>
        <translation>{thing}&#xa0;: ici, mais «&#xa0;{state}&#xa0;» depuis la ligne {line}.</translation>
    </message>
    <message>
        <source>{thing} is here, but not “{state}”.</source>
        <translation>{thing}&#xa0;: ici, mais pas «&#xa0;{state}&#xa0;».</translation>
    </message>
    <message>
        <source>{thing} would do.</source>
        <translation>{thing}&#xa0;: convient.</translation>
    </message>
    <message>
        <source>{name}: {now}, where {recorded} was recorded.</source>
        <translation>{name}&#xa0;: {now}, au lieu de {recorded} dans l’enregistrement.</translation>
    </message>
    <message>
        <source>{name}: {now}, where no change was recorded.</source>
        <translation>{name}&#xa0;: {now}, sans changement dans l’enregistrement.</translation>
    </message>
    <message>
        <source>The player&apos;s place</source>
        <translation>Le lieu du joueur</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>La fin du jeu</translation>
    </message>
    <message>
        <source>The question asked</source>
        <translation>La question posée</translation>
    </message>
    <message>
        <source>The number of choices</source>
        <translation>Le nombre de choix</translation>
    </message>
</context>
<context>
    <name>donjon.runtime</name>
    <message>
        <source>This change of the world cannot be made.</source>
        <translation>Cette modification du monde est impossible.</translation>
    </message>
</context>
<context>
    <name>donjon.saves</name>
    <message>
        <source>step {step}</source>
        <translation>étape {step}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is not valid JSON: {cause}.</source>
        <translation>Le fichier n’est pas du JSON valide&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The file nests values deeper than the limit of {limit}.</source>
        <translation>Le fichier imbrique des valeurs au-delà de la limite de {limit}.</translation>
    </message>
    <message>
        <source>This is not a Donjon save: it has no list of steps such as “{key}”.</source>
        <translation>Ce n’est pas une sauvegarde Donjon&#xa0;: elle n’a pas de liste d’étapes comme «&#xa0;{key}&#xa0;».</translation>
    </message>
    <message>
        <source>The save has more steps than the limit of {limit}.</source>
        <translation>La sauvegarde dépasse la limite de {limit} étapes.</translation>
    </message>
    <message>
        <source>{found} is not a step. A step is a seed (g), a command (c), an answer (r) or a routine (d), with its text.</source>
        <translation>{found} n’est pas une étape. Une étape est une graine (g), une commande (c), une réponse (r) ou une routine (d), avec son texte.</translation>
    </message>
    <message>
        <source>“{key}” cannot be {found}.</source>
        <translation>«&#xa0;{key}&#xa0;» ne peut pas valoir {found}.</translation>
    </message>
    <message>
        <source>This recording was made by a later version of Triptych.</source>
        <translation>Cet enregistrement a été créé par une version plus récente de Triptych.</translation>
    </message>
    <message>
        <source>The file is in {encoding}, but the game reads UTF-8. Saving it here converts it.</source>
        <translation>Le fichier est en {encoding}, mais le jeu lit l’UTF-8. L’enregistrer ici le convertit.</translation>
    </message>
    <message>
        <source>Donjon FI {version} does not load this layout. Convert it for the game.</source>
        <translation>Donjon FI {version} ne charge pas ce format. Convertissez-le pour le jeu.</translation>
    </message>
    <message>
        <source>The game only loads a file that begins with its “type”. Saving it here fixes that.</source>
        <translation>Le jeu ne charge qu’un fichier qui commence par son «&#xa0;type&#xa0;». L’enregistrer ici corrige cela.</translation>
    </message>
    <message>
        <source>The game refuses saves that are older than version 3.</source>
        <translation>Le jeu refuse les sauvegardes antérieures à la version 3.</translation>
    </message>
    <message>
        <source>The game needs a seed as the first step.</source>
        <translation>Le jeu exige une graine comme première étape.</translation>
    </message>
    <message>
        <source>The game drops the colon in “{text}” and what follows it.</source>
        <translation>Le jeu ignore le deux-points de «&#xa0;{text}&#xa0;» et ce qui le suit.</translation>
    </message>
    <message>
        <source>The save holds no scenario, and there is no story beside it. Put {name} beside it, or name the story with --scenario.</source>
        <translation>La sauvegarde ne contient pas de scénario, et il n’y a pas d’histoire à côté. Placez-y {name}, ou indiquez l’histoire avec --scenario.</translation>
    </message>
    <message>
        <source>The save holds no scenario, and several stories are beside it ({stories}). Rename the right one {name}, or name it with --scenario.</source>
        <translation>La sauvegarde ne contient pas de scénario, et plusieurs histoires sont à côté ({stories}). Renommez la bonne en {name}, ou indiquez-la avec --scenario.</translation>
    </message>
</context>
</TS>
