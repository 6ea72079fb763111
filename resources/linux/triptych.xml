<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sigame-package">
    <comment>SIGame package</comment>
    <comment xml:lang="fr">Paquet SIGame</comment>
    <comment xml:lang="ru">Пакет SIGame</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.siq"/>
  </mime-type>
  <mime-type type="text/x-zwadrax-level">
    <comment>zwadrax level</comment>
    <comment xml:lang="fr">Niveau zwadrax</comment>
    <comment xml:lang="ru">Уровень zwadrax</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.zwl"/>
  </mime-type>
  <mime-type type="text/x-zwadrax-solution">
    <comment>zwadrax solution</comment>
    <comment xml:lang="fr">Solution zwadrax</comment>
    <comment xml:lang="ru">Решение zwadrax</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.zws"/>
  </mime-type>
  <mime-type type="text/x-donjon-story">
    <comment>Donjon FI story</comment>
    <comment xml:lang="fr">Histoire Donjon FI</comment>
    <comment xml:lang="ru">История Donjon FI</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.djn"/>
  </mime-type>
  <mime-type type="application/x-donjon-save">
    <comment>Donjon FI save or recording</comment>
    <comment xml:lang="fr">Sauvegarde ou enregistrement Donjon FI</comment>
    <comment xml:lang="ru">Сохранение или запись Donjon FI</comment>
    <sub-class-of type="application/json"/>
    <!-- Other programs use these suffixes too, and keep them. -->
    <glob pattern="*.sol" weight="40"/>
    <glob pattern="*.rec" weight="40"/>
    <glob pattern="*.sav" weight="40"/>
  </mime-type>
</mime-info>
