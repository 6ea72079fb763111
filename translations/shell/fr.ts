<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>A studio for SIGame packages, zwadrax levels and Donjon FI stories.</source>
        <translation>Un atelier pour les paquets SIGame, les niveaux zwadrax et les histoires Donjon FI.</translation>
    </message>
    <message>
        <source>About Triptych</source>
        <translation>À propos de Triptych</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>Le journal est vide.</translation>
    </message>
</context>
<context>
    <name>BranchButton</name>
    <message>
        <source>Show the branches</source>
        <translation>Afficher les branches</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>Branche suivante</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>Branche précédente</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Branches</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
    </message>
</context>
<context>
    <name>BranchModel</name>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branche</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Cannot be saved</source>
        <translation>Non enregistrable</translation>
    </message>
</context>
<context>
    <name>Branches</name>
    <message>
        <source>New play</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Up to step {step}</source>
        <translation>Jusqu’à l’étape {step}</translation>
    </message>
    <message>
        <source>After step {step}: {inputs}</source>
        <translation>Après l’étape {step}&#xa0;: {inputs}</translation>
    </message>
</context>
<context>
    <name>BranchesDialog</name>
    <message>
        <source>Branches</source>
        <translation>Branches</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete the other unnamed branches</source>
        <translation>Supprimer les autres branches sans nom</translation>
    </message>
    <message>
        <source>Undo the deletion</source>
        <translation>Annuler la suppression</translation>
    </message>
    <message>
        <source>This branch is a file. Playing from it starts a new branch.</source>
        <translation>Cette branche est un fichier. Jouer à partir d’elle crée une nouvelle branche.</translation>
    </message>
    <message>
        <source>A search found this branch, and may replace it. Rename it to keep it.</source>
        <translation>Une recherche a trouvé cette branche et peut la remplacer. Renommez-la pour la garder.</translation>
    </message>
    <message>
        <source>Go back and act differently to start a branch. Name those you want to keep.</source>
        <translation>Revenez en arrière et jouez autrement pour créer une branche. Nommez celles que vous voulez garder.</translation>
    </message>
    <message>
        <source>Rename the branch</source>
        <translation>Renommer la branche</translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es) deleted. Press {keys} to undo.</source>
        <translation>
            <numerusform>%n branche supprimée. {keys} pour annuler.</numerusform>
            <numerusform>%n branches supprimées. {keys} pour annuler.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Source text</source>
        <translation>Texte source</translation>
    </message>
    <message>
        <source>Toggle comment</source>
        <translation>Commenter ou décommenter</translation>
    </message>
    <message>
        <source>Quick fix (Alt+Enter): {fix}</source>
        <translation>Correction rapide (Alt+Entrée)&#xa0;: {fix}</translation>
    </message>
    <message>
        <source>Unindent</source>
        <translation>Désindenter</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Indenter</translation>
    </message>
</context>
<context>
    <name>CodeView</name>
    <message>
        <source>&amp;Find…</source>
        <translation>Rec&amp;hercher…</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>Re&amp;mplacer…</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>Aller à la li&amp;gne…</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Compléter</translation>
    </message>
    <message>
        <source>Quick fix…</source>
        <translation>Correction rapide…</translation>
    </message>
    <message>
        <source>Toggle comment</source>
        <translation>Commenter ou décommenter</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Replier</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Déplier</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>Tout replier</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>Tout déplier</translation>
    </message>
    <message>
        <source>Line, from 1 to {last}:</source>
        <translation>Ligne, de 1 à {last}&#xa0;:</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Aller à la ligne</translation>
    </message>
    <message>
        <source>No quick fix for this line</source>
        <translation>Aucune correction rapide pour cette ligne</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Saisissez une commande</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Commandes correspondantes</translation>
    </message>
    <message>
        <source>No matching commands.</source>
        <translation>Aucune commande ne correspond.</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>Completions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Compléter</translation>
    </message>
</context>
<context>
    <name>DebuggerBar</name>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Débogueur</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Run to the next breakpoint, or pause</source>
        <translation>Exécuter jusqu’au prochain point d’arrêt, ou mettre en pause</translation>
    </message>
    <message>
        <source>Run backward</source>
        <translation>Exécuter à rebours</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Revenir au début</translation>
    </message>
    <message>
        <source>Go to the last step</source>
        <translation>Aller à la dernière étape</translation>
    </message>
    <message>
        <source>Next instruction</source>
        <translation>Instruction suivante</translation>
    </message>
    <message>
        <source>Previous instruction</source>
        <translation>Instruction précédente</translation>
    </message>
    <message>
        <source>Break at this step</source>
        <translation>S’arrêter à cette étape</translation>
    </message>
    <message>
        <source>Go to the first step that the edit changed</source>
        <translation>Aller à la première étape changée par la modification</translation>
    </message>
    <message numerus="yes">
        <source>%n other branch(es) from here:</source>
        <translation>
            <numerusform>%n autre branche part d’ici&#xa0;:</numerusform>
            <numerusform>%n autres branches partent d’ici&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {last}</source>
        <translation>Étape {step} sur {last}</translation>
    </message>
    <message>
        <source>Step {step} of {last}, before instruction {instruction}</source>
        <translation>Étape {step} sur {last}, avant l’instruction {instruction}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>«&#xa0;{name}&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type de fichiers&#xa0;:</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>Tous les fichiers pris en charge</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message numerus="yes">
        <source>Restoring brings back %n line(s), marked +.</source>
        <translation>
            <numerusform>La restauration ramène %n ligne, marquée +.</numerusform>
            <numerusform>La restauration ramène %n lignes, marquées +.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restoring takes away %n line(s), marked −.</source>
        <translation>
            <numerusform>La restauration retire %n ligne, marquée −.</numerusform>
            <numerusform>La restauration retire %n lignes, marquées −.</numerusform>
        </translation>
    </message>
    <message>
        <source>This version reads the same as the file.</source>
        <translation>Cette version a le même contenu que le fichier.</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Undo history</source>
        <translation>Historique des modifications</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>État à l’ouverture</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>The document changed during this command, so nothing was done. Try it again.</source>
        <translation>Le document a changé pendant cette commande, donc rien n’a été fait. Réessayez.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>DocumentManager</name>
    <message>
        <source>Opening {name}…</source>
        <translation>Ouverture de {name}…</translation>
    </message>
    <message>
        <source>Reloaded {names}. Undo brings back what was here.</source>
        <translation>Rechargé&#xa0;: {names}. Annuler ramène ce qui était ici.</translation>
    </message>
</context>
<context>
    <name>EarlierVersions</name>
    <message>
        <source>Listing the earlier versions…</source>
        <translation>Recherche des versions précédentes…</translation>
    </message>
    <message>
        <source>Writing {name}…</source>
        <translation>Écriture de {name}…</translation>
    </message>
    <message>
        <source>The earlier version is now in {path}.</source>
        <translation>La version précédente se trouve maintenant dans {path}.</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
</context>
<context>
    <name>EncodedDocument</name>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir en UTF-8</translation>
    </message>
</context>
<context>
    <name>EncodingCommands</name>
    <message>
        <source>Encodin&amp;g</source>
        <translation>Encoda&amp;ge</translation>
    </message>
    <message>
        <source>Reopen as {encoding}</source>
        <translation>Rouvrir en {encoding}</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir en UTF-8</translation>
    </message>
    <message>
        <source>The file&apos;s encoding. If the text looks garbled, reopen it in another one.</source>
        <translation>L’encodage du fichier. Si le texte est illisible, rouvrez-le dans un autre encodage.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save a&amp;ll</source>
        <translation>&amp;Tout enregistrer</translation>
    </message>
    <message>
        <source>Earlier &amp;versions…</source>
        <translation>&amp;Versions précédentes…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Close the others</source>
        <translation>Fermer les autres</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>Open a sa&amp;mple</source>
        <translation>Ouvrir un e&amp;xemple</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vider la liste</translation>
    </message>
</context>
<context>
    <name>FileWatcher</name>
    <message>
        <source>“{name}” was moved or deleted. Save it to keep it.</source>
        <translation>«&#xa0;{name}&#xa0;» a été déplacé ou supprimé. Enregistrez-le pour le conserver.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save my version</source>
        <translation>Enregistrer ma version</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program, and cannot be read. {cause} What you see here is as it was.</source>
        <translation>Un autre programme a modifié «&#xa0;{name}&#xa0;», qui est illisible. {cause} Ce que vous voyez ici n’a pas changé.</translation>
    </message>
    <message>
        <source>“{name}” was emptied, cut short or damaged by another program. What you see here is as it was.</source>
        <translation>Un autre programme a vidé, tronqué ou endommagé «&#xa0;{name}&#xa0;». Ce que vous voyez ici n’a pas changé.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program, and you have edited it here.</source>
        <translation>«&#xa0;{name}&#xa0;» a été modifié par un autre programme, et vous l’avez aussi modifié ici.</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Garder ma version</translation>
    </message>
</context>
<context>
    <name>FilesDock</name>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>No game files in this folder.</source>
        <translation>Aucun fichier de jeu dans ce dossier.</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find next</source>
        <translation>Rechercher le suivant</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rechercher le précédent</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n remplacement</numerusform>
            <numerusform>%n remplacements</numerusform>
        </translation>
    </message>
    <message>
        <source>This text is read-only</source>
        <translation>Ce texte est en lecture seule</translation>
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
    <message>
        <source>{number} of {total}</source>
        <translation>{number} sur {total}</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>This fix no longer applies.</source>
        <translation>Cette correction ne s’applique plus.</translation>
    </message>
    <message>
        <source>Fixing…</source>
        <translation>Correction…</translation>
    </message>
    <message>
        <source>Look it up in the reference</source>
        <translation>Voir dans la référence</translation>
    </message>
    <message>
        <source>Show warnings of this kind again</source>
        <translation>Réafficher les avertissements de ce type</translation>
    </message>
    <message>
        <source>Show this warning again</source>
        <translation>Réafficher cet avertissement</translation>
    </message>
    <message>
        <source>Dismiss this warning</source>
        <translation>Ignorer cet avertissement</translation>
    </message>
    <message>
        <source>Dismiss warnings of this kind in this document</source>
        <translation>Ignorer les avertissements de ce type dans ce document</translation>
    </message>
    <message>
        <source>Fix all of this kind ({count})</source>
        <translation>Corriger tous les cas de ce type ({count})</translation>
    </message>
    <message>
        <source>The document changed meanwhile, so it was not fixed.</source>
        <translation>Le document a changé entre-temps&#xa0;; il n’a donc pas été corrigé.</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s)</source>
        <translation>
            <numerusform>Corriger %n problème</numerusform>
            <numerusform>Corriger %n problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these problems can be fixed automatically.</source>
        <translation>Aucun de ces problèmes ne peut être corrigé automatiquement.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>%n problème corrigé.</numerusform>
            <numerusform>%n problèmes corrigés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gutter</name>
    <message>
        <source>Line numbers and marks</source>
        <translation>Numéros de ligne et repères</translation>
    </message>
    <message>
        <source>The game is paused on this line.</source>
        <translation>Le jeu est en pause sur cette ligne.</translation>
    </message>
    <message>
        <source>Breakpoint. Click to remove it.</source>
        <translation>Point d’arrêt. Cliquez pour le retirer.</translation>
    </message>
    <message>
        <source>No play reaches this line.</source>
        <translation>Aucune partie n’atteint cette ligne.</translation>
    </message>
</context>
<context>
    <name>LayoutCommands</name>
    <message>
        <source>Editor only</source>
        <translation>Éditeur seul</translation>
    </message>
    <message>
        <source>Editor and preview</source>
        <translation>Éditeur et aperçu</translation>
    </message>
    <message>
        <source>Player’s view</source>
        <translation>Vue du joueur</translation>
    </message>
    <message>
        <source>Next layout</source>
        <translation>Disposition suivante</translation>
    </message>
    <message>
        <source>Switch between editor and preview</source>
        <translation>Basculer entre l’éditeur et l’aperçu</translation>
    </message>
    <message>
        <source>Player’s view in its own window</source>
        <translation>Vue du joueur dans sa propre fenêtre</translation>
    </message>
    <message>
        <source>Player’s view in full screen</source>
        <translation>Vue du joueur en plein écran</translation>
    </message>
</context>
<context>
    <name>ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Page du manuel</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Triptych’s manual</source>
        <translation>Manuel de Triptych</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Aucune page ne contient ces mots.</translation>
    </message>
    <message>
        <source>Apart from the first steps, the manual is in English.</source>
        <translation>Hormis les premiers pas, le manuel est en anglais.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Command &amp;palette…</source>
        <translation>&amp;Palette de commandes…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Main commands</source>
        <translation>Commandes principales</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>Problème précédent</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Onglet précédent</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Triptych</source>
        <translation>À &amp;propos de Triptych</translation>
    </message>
    <message>
        <source>Reset the panels</source>
        <translation>Réinitialiser les panneaux</translation>
    </message>
    <message>
        <source>First steps with {game}</source>
        <translation>Premiers pas avec {game}</translation>
    </message>
    <message>
        <source>&amp;Welcome page</source>
        <translation>Page d’&amp;accueil</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>Afficher le &amp;journal</translation>
    </message>
</context>
<context>
    <name>OutlineDock</name>
    <message>
        <source>The structure of the open document appears here.</source>
        <translation>La structure du document ouvert s’affiche ici.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Plan</translation>
    </message>
</context>
<context>
    <name>PageTabs</name>
    <message>
        <source>Open documents</source>
        <translation>Documents ouverts</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Réglage du système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Takes effect after a restart.</source>
        <translation>Prend effet après un redémarrage.</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Thème&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Font size:</source>
        <translation>Taille de la &amp;police&#xa0;:</translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Live preview</source>
        <translation>Aperçu en direct</translation>
    </message>
    <message>
        <source>The preview will start once the errors are fixed.</source>
        <translation>L’aperçu démarrera une fois les erreurs corrigées.</translation>
    </message>
    <message>
        <source>There are errors. This is the last version that had none.</source>
        <translation>Il y a des erreurs. Voici la dernière version qui n’en avait pas.</translation>
    </message>
    <message>
        <source>Something went wrong here, but your work is safe. {cause}</source>
        <translation>Un incident s’est produit ici, mais votre travail est intact. {cause}</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>{where}: {message}</source>
        <translation>{where}&#xa0;: {message}</translation>
    </message>
</context>
<context>
    <name>ProblemsBar</name>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Filter the problems</source>
        <translation>Filtrer les problèmes</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>Afficher les erreurs</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>Afficher les avertissements</translation>
    </message>
    <message>
        <source>List the dismissed warnings</source>
        <translation>Lister les avertissements ignorés</translation>
    </message>
    <message>
        <source>Show all again</source>
        <translation>Tout réafficher</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>Tout corriger</translation>
    </message>
    <message>
        <source>Fix all the listed problems that have a fix, as one step of Undo</source>
        <translation>Corriger tous les problèmes listés qui ont une correction, en une seule étape d’annulation</translation>
    </message>
    <message>
        <source>Dismissed: {count}</source>
        <translation>Ignorés&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Regroupement</translation>
    </message>
    <message>
        <source>No grouping</source>
        <translation>Sans regroupement</translation>
    </message>
    <message>
        <source>Group by kind</source>
        <translation>Grouper par type</translation>
    </message>
    <message>
        <source>Group by file</source>
        <translation>Grouper par fichier</translation>
    </message>
</context>
<context>
    <name>ProblemsDock</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Aucun problème trouvé.</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Correction rapide</translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation>Aucun problème ne correspond au filtre.</translation>
    </message>
    <message>
        <source>No fix works here</source>
        <translation>Aucune correction ne convient ici</translation>
    </message>
    <message>
        <source>Go to the place</source>
        <translation>Aller à cet endroit</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Copier le message</translation>
    </message>
    <message>
        <source>Fix all in this group</source>
        <translation>Tout corriger dans ce groupe</translation>
    </message>
    <message>
        <source>Copy the messages</source>
        <translation>Copier les messages</translation>
    </message>
</context>
<context>
    <name>ProblemsModel</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Correction rapide</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Corriger…</translation>
    </message>
</context>
<context>
    <name>ProcessJob</name>
    <message>
        <source>The background process stopped unexpectedly.</source>
        <translation>Le processus d’arrière-plan s’est arrêté de façon inattendue.</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>Web page in one file</source>
        <translation>Page web en un seul fichier</translation>
    </message>
    <message>
        <source>Bundle for itch.io</source>
        <translation>Archive pour itch.io</translation>
    </message>
    <message>
        <source>Publish as a web page…</source>
        <translation>Publier comme page web…</translation>
    </message>
    <message>
        <source>Publish as a web page</source>
        <translation>Publier comme page web</translation>
    </message>
    <message>
        <source>Published “{name}”. Players need the internet to start it.</source>
        <translation>«&#xa0;{name}&#xa0;» est prêt. Les joueurs ont besoin d’Internet pour le lancer.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Afficher le dossier</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>Ouvrir dans le navigateur</translation>
    </message>
</context>
<context>
    <name>RecoveryKeeper</name>
    <message>
        <source>No recovery copy could be kept, so save often. {cause}</source>
        <translation>Aucune copie de récupération n’a pu être gardée&#xa0;: enregistrez souvent. {cause}</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>The unsaved changes in “{name}” could not be recovered. {cause} Their copy stays in {folder}.</source>
        <translation>Les modifications non enregistrées de «&#xa0;{name}&#xa0;» n’ont pas pu être récupérées. {cause} Leur copie reste dans {folder}.</translation>
    </message>
    <message>
        <source>No editor can read it.</source>
        <translation>Aucun éditeur ne peut lire la copie.</translation>
    </message>
    <message>
        <source>Triptych stopped with unsaved changes in: {names}.</source>
        <translation>Triptych s’est arrêté avec des modifications non enregistrées dans&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>a document whose name is lost</source>
        <translation>un document dont le nom est perdu</translation>
    </message>
    <message>
        <source>Discard the unsaved changes for good?</source>
        <translation>Abandonner définitivement les modifications non enregistrées&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>Rereader</name>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>Enregistrer les modifications de «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n document(s)?</source>
        <translation>
            <numerusform>Enregistrer les modifications de %n document&#xa0;?</numerusform>
            <numerusform>Enregistrer les modifications de %n documents&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is open in another tab.</source>
        <translation>«&#xa0;{name}&#xa0;» est ouvert dans un autre onglet.</translation>
    </message>
    <message>
        <source>Close it, or choose another name.</source>
        <translation>Fermez-le, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program.</source>
        <translation>«&#xa0;{name}&#xa0;» a été modifié par un autre programme.</translation>
    </message>
    <message>
        <source>Saving now replaces those changes with your version.</source>
        <translation>Enregistrer maintenant remplace ces modifications par votre version.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>{name} a été enregistré.</translation>
    </message>
    <message>
        <source>Saved {name}. The file as it was is kept as {copy}.</source>
        <translation>{name} a été enregistré. Le fichier d’origine est conservé sous le nom {copy}.</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Enregistrement de {name}…</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your changes are still here.</source>
        <translation>Le fichier sur le disque est inchangé, et vos modifications sont toujours là.</translation>
    </message>
    <message>
        <source>“{name}” was not saved.</source>
        <translation>«&#xa0;{name}&#xa0;» n’a pas été enregistré.</translation>
    </message>
</context>
<context>
    <name>SearchForm</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Mots entiers</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expression régulière</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>Expression non valide</translation>
    </message>
    <message>
        <source>Too slow: simplify the expression</source>
        <translation>Trop lent&#xa0;: simplifiez l’expression</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>There is no sound, since Qt Multimedia does not load: {cause}</source>
        <translation>Il n’y a pas de son, car Qt Multimedia ne se charge pas&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The sound cannot be played: {cause}</source>
        <translation>Impossible de lire le son&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>Add “{word}” to my words</source>
        <translation>Ajouter «&#xa0;{word}&#xa0;» à mes mots</translation>
    </message>
    <message>
        <source>A dictionary is missing…</source>
        <translation>Il manque un dictionnaire…</translation>
    </message>
    <message>
        <source>Check spelling</source>
        <translation>Vérifier l’orthographe</translation>
    </message>
    <message>
        <source>Take the files {names} from LibreOffice’s dictionaries, put them in {folder}, and start the studio again.</source>
        <translation>Prenez les fichiers {names} dans les dictionnaires de LibreOffice, placez-les dans {folder} et relancez le studio.</translation>
    </message>
    <message>
        <source>Some words cannot be checked.</source>
        <translation>Certains mots ne peuvent pas être vérifiés.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Triptych could not start.</source>
        <translation>Triptych n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails se trouvent dans {path}</translation>
    </message>
    <message>
        <source>Triptych is already running, but does not answer. Wait for it, or close it.</source>
        <translation>Triptych est déjà ouvert, mais ne répond pas. Patientez, ou fermez-le.</translation>
    </message>
    <message>
        <source>A library that Triptych needs is missing or damaged: {cause}</source>
        <translation>Une bibliothèque dont Triptych a besoin est absente ou endommagée&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Show or hide the problems</source>
        <translation>Afficher ou masquer les problèmes</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
</context>
<context>
    <name>TextBuffer</name>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
</context>
<context>
    <name>VerdictBar</name>
    <message>
        <source>Show the details</source>
        <translation>Afficher les détails</translation>
    </message>
    <message>
        <source>Watch the play that was found</source>
        <translation>Regarder la partie trouvée</translation>
    </message>
    <message>
        <source>Save the play that was found…</source>
        <translation>Enregistrer la partie trouvée…</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Arrêter la recherche</translation>
    </message>
    <message>
        <source>Continue search</source>
        <translation>Poursuivre la recherche</translation>
    </message>
    <message>
        <source>Your work is safe. {cause}</source>
        <translation>Votre travail est intact. {cause}</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>La recherche a échoué</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Versions précédentes</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Écrite le</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Replaced by</source>
        <translation>Remplacée par</translation>
    </message>
    <message>
        <source>&amp;Open a copy</source>
        <translation>&amp;Ouvrir une copie</translation>
    </message>
    <message>
        <source>Write this version beside the file, and open it.</source>
        <translation>Écrire cette version à côté du fichier, et l’ouvrir.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>Put this version in the file. What it replaces becomes an earlier version.</source>
        <translation>Mettre cette version dans le fichier. Ce qu’elle remplace devient une version précédente.</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>F&amp;ichier&#xa0;:</translation>
    </message>
    <message>
        <source>a save</source>
        <translation>un enregistrement</translation>
    </message>
    <message>
        <source>a reload</source>
        <translation>un rechargement</translation>
    </message>
    <message>
        <source>a command</source>
        <translation>une commande</translation>
    </message>
    <message>
        <source>No earlier version is kept. There will be one once the file is replaced.</source>
        <translation>Aucune version précédente n’est conservée. Il y en aura une dès que le fichier sera remplacé.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>The versions cannot be compared. {cause}</source>
        <translation>Les versions ne peuvent pas être comparées. {cause}</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>See what each edit does to your game, as you make it.</source>
        <translation>Voyez aussitôt ce que chaque modification change à votre jeu.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Files that you open will be listed here. You can also drop them here.</source>
        <translation>Les fichiers que vous ouvrez seront listés ici. Vous pouvez aussi les y déposer.</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Ajuster à la fenêtre</translation>
    </message>
</context>
<context>
    <name>_FileField</name>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
</context>
<context>
    <name>_Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Cannot read the file: {cause}.</source>
        <translation>Impossible de lire le fichier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Cannot write the file: {cause}.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Triptych does not know this kind of file. It reads: {suffixes}.</source>
        <translation>Triptych ne connaît pas ce type de fichier. Il lit&#xa0;: {suffixes}.</translation>
    </message>
    <message>
        <source>Triptych itself failed: {cause}</source>
        <translation>Triptych lui-même a échoué&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>another program has locked it</source>
        <translation>un autre programme l’a verrouillé</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the permissions of the file or its folder forbid it</source>
        <translation>les droits du fichier ou de son dossier l’interdisent</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>ce fichier ou ce dossier n’existe pas</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>le disque est en lecture seule</translation>
    </message>
    <message>
        <source>its name is too long</source>
        <translation>son nom est trop long</translation>
    </message>
    <message>
        <source>the disk cannot hold a file this large</source>
        <translation>le disque n’accepte pas un fichier aussi gros</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {megabytes} MB.</source>
        <translation>Le fichier dépasse la limite de {megabytes} Mo.</translation>
    </message>
    <message>
        <source>What was written does not read back the same, so it was dropped.</source>
        <translation>Ce qui a été écrit ne se relit pas à l’identique, et a donc été écarté.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>ligne {line}</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>ligne {line}, colonne {column}</translation>
    </message>
    <message>
        <source>This is binary data, not a text file.</source>
        <translation>Ce sont des données binaires, pas un fichier texte.</translation>
    </message>
    <message>
        <source>The text is in {encoding}, but the byte {byte} here is not. Save the file as UTF-8 in a text editor.</source>
        <translation>Le texte est en {encoding}, mais pas l’octet {byte} à cet endroit. Enregistrez le fichier en UTF-8 dans un éditeur de texte.</translation>
    </message>
    <message>
        <source>The earlier version could not be kept: {cause}.</source>
        <translation>La version précédente n’a pas pu être conservée&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>it can no longer be written whole</source>
        <translation>elle ne peut plus être écrite en entier</translation>
    </message>
    <message>
        <source>This earlier version is damaged, or is no longer kept.</source>
        <translation>Cette version précédente est endommagée, ou n’est plus conservée.</translation>
    </message>
    <message>
        <source>The list of earlier versions cannot be used: {cause}.</source>
        <translation>La liste des versions précédentes est inutilisable&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>a newer Triptych wrote it</source>
        <translation>une version plus récente de Triptych l’a écrite</translation>
    </message>
    <message>
        <source>The regular expression or its replacement is not valid: {cause}.</source>
        <translation>L’expression régulière ou son remplacement n’est pas valide&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The search was stopped, because this regular expression takes too long. Simplify it: a repetition inside another, as in (a+)+, is the usual cause.</source>
        <translation>La recherche a été arrêtée, car cette expression régulière prend trop de temps. Simplifiez-la&#xa0;: une répétition dans une autre, comme (a+)+, en est la cause habituelle.</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Don’t save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
</context>
<context>
    <name>donjon.replay</name>
    <message>
        <source>The folder has no file of these kinds: {suffixes}.</source>
        <translation>Le dossier ne contient aucun fichier de ces types&#xa0;: {suffixes}.</translation>
    </message>
    <message>
        <source>This save holds no output to compare. Convert it to a .rec file first.</source>
        <translation>Cette sauvegarde ne contient aucune sortie à comparer. Convertissez-la d’abord en fichier .rec.</translation>
    </message>
</context>
<context>
    <name>publishing</name>
    <message>
        <source>The pictures and sounds take more than the limit of {limit} MB. A ZIP file may hold {most} MB.</source>
        <translation>Les images et les sons dépassent la limite de {limit} Mo. Une archive ZIP peut en contenir {most} Mo.</translation>
    </message>
    <message>
        <source>This folder does not hold Pyodide {version}. See “{name}”.</source>
        <translation>Ce dossier ne contient pas Pyodide {version}. Vérifiez «&#xa0;{name}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>sigame</name>
    <message>
        <source>Case {number} is wrong: {cause}.</source>
        <translation>Le cas {number} est incorrect&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>This is not a JSON array of cases.</source>
        <translation>Ce n’est pas un tableau JSON de cas.</translation>
    </message>
    <message>
        <source>Part of the package cannot be read. “triptych sigame convert --rescue” saves the rest.</source>
        <translation>Une partie du paquet est illisible. «&#xa0;triptych sigame convert --rescue&#xa0;» enregistre le reste.</translation>
    </message>
</context>
<context>
    <name>zwadrax</name>
    <message>
        <source>This is a level. Give one of its solutions, a .zws file.</source>
        <translation>Ceci est un niveau. Indiquez une de ses solutions, un fichier .zws.</translation>
    </message>
    <message>
        <source>No sequence of moves wins.</source>
        <translation>Aucune suite de coups ne gagne.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether this can be won.</source>
        <translation>Le solveur n’a pas pu dire à temps si le niveau peut être gagné.</translation>
    </message>
</context>
</TS>
