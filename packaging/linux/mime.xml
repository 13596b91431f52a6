<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-idmtest-workspace">
    <comment>idmtest workspace</comment>
    <comment xml:lang="es">Espacio de trabajo de idmtest</comment>
    <icon name="idmtest-app"/>
    <glob pattern="*.idmtest"/>
  </mime-type>
</mime-info>
