<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.decant.Decant</id>
  <name>Decant</name>
  <summary>Tell real sequencing results from contamination</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Decant learns a laboratory's reagent background from a dilution series and judges each taxon in a patient sample
      against it. It also finds foreign DNA in single-cell genome assemblies, without a reference database.
    </p>
    <p>Results are reviewed, signed and reported on the workstation. Nothing is sent over a network.</p>
  </description>
  <launchable type="desktop-id">decant.desktop</launchable>
  <provides>
    <binary>decant</binary>
    <binary>decant-cli</binary>
    <mediatype>application/x-decant-analysis</mediatype>
    <mediatype>application/x-decant-model</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
