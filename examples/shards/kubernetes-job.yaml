# Four workers, each with its own folder on one shared volume. When all have ended, run
# `idmtest merge /results/*/*/` wherever that volume and the workspace are mounted, and then empty the volume.
apiVersion: batch/v1
kind: Job
metadata:
  name: idmtest
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  # A finding must neither repeat its shard nor end the others.
  backoffLimitPerIndex: 0
  template:
    spec:
      restartPolicy: Never
      # For cleanup, which SIGTERM starts.
      terminationGracePeriodSeconds: 300
      containers:
        - name: idmtest
          # Your own image, with idmtest on its PATH and the workspace in /workspace.
          image: registry.example.com/identity-tests:1
          workingDir: /workspace
          command:
            - sh
            - -c
            # Kubernetes counts from 0.
            - exec idmtest run --profile lab --jobs 16 --shard "`expr $SHARD + 1`/4"
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          envFrom:
            # Whatever the profile writes as ${NAME}.
            - secretRef:
                name: idmtest-lab
          volumeMounts:
            # The journal outlives the pod here, for `idmtest cleanup`.
            - name: results
              mountPath: /workspace/reports
              subPathExpr: shard-$(SHARD)
      volumes:
        - name: results
          persistentVolumeClaim:
            claimName: idmtest-results
